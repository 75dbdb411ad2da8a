"""Drives a headless browser by WebDriver's commands, to test and photograph local pages.

Chromium is reached through chromedriver, Firefox through Marionette, which is built into it, and
WebKit through WebKitWebDriver, on a screen of Xvfb's. Each is the one on PATH, unless $CHROMIUM,
$CHROMEDRIVER, $FIREFOX, $WEBKITDRIVER or $XVFB names another. The first two cannot look up a host.
"""

import base64
import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

WAIT_SECONDS = 300

# WebDriver's codes for keys that have no character.
BACKSPACE, TAB, ENTER, LEFT, RIGHT = "\ue003", "\ue004", "\ue007", "\ue012", "\ue014"


def program(variable: str, *names: str) -> str:
    for name in filter(None, (os.environ.get(variable), *names)):
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"{names[0]} is not on PATH, and ${variable} does not name it")


class Browser(ABC):
    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

    @abstractmethod
    def command(self, name: str, **parameters: Any) -> Any:
        """Runs a command, by Marionette's name for it."""

    @abstractmethod
    def set_size(self, width: int, height: int) -> None:
        """Sets the size of the page's own area."""

    @abstractmethod
    def close(self) -> None:
        """Ends the browser."""

    def resize(self, width: int, height: int) -> None:
        """Sets the size, and waits for the next frame: only then does the page hear of it."""
        self.set_size(width, height)
        self.run("await new Promise(requestAnimationFrame)")

    def open(self, url: str) -> None:
        """Loads the page afresh, even if only what follows the # differs."""
        self.command("Navigate", url="about:blank")
        self.command("Navigate", url=url)

    def run(self, body: str, *arguments: Any) -> Any:
        """Runs the body of an async function in the page; its arguments are `args`."""
        script = f"""const args = JSON.parse(arguments[0]);
            return (async () => {{ {body} }})().then((result) => JSON.stringify(result ?? null));"""
        return json.loads(
            self.command("ExecuteScript", script=script, args=[json.dumps(arguments)])
        )

    def wait_for(self, condition: str) -> None:
        deadline = time.monotonic() + WAIT_SECONDS
        while not self.run(f"return Boolean({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(condition)
            time.sleep(0.05)

    def type(self, keys: str) -> None:
        """Presses real keys, wherever the focus is."""
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": presses}])

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.command("TakeScreenshot", full=False)))


class DrivenBrowser(Browser):
    """One whose driver is a process that speaks WebDriver over HTTP."""

    ROUTES = {
        "Navigate": ("POST", "/url"),
        "ExecuteScript": ("POST", "/execute/sync"),
        "PerformActions": ("POST", "/actions"),
        "TakeScreenshot": ("GET", "/screenshot"),
        "SetWindowRect": ("POST", "/window/rect"),
    }
    process: "subprocess.Popen[str]"
    port: int

    def start_session(self, capabilities: dict[str, Any]) -> None:
        wanted = {**capabilities, "timeouts": {"script": WAIT_SECONDS * 1000}}
        session = self.request("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        self.session = f"/session/{session['sessionId']}"

    def request(self, method: str, path: str, body: Any = None) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=2 * WAIT_SECONDS)
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise RuntimeError(value["message"])
        return value

    def command(self, name: str, **parameters: Any) -> Any:
        method, path = self.ROUTES[name]
        return self.request(method, self.session + path, parameters)

    def close(self) -> None:
        self.request("DELETE", self.session)
        self.process.terminate()
        self.process.communicate()
        self.profile.cleanup()


class Chromium(DrivenBrowser):
    FLAGS = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--hide-scrollbars",
        # On a busy machine, Chromium would give up on its own slow processes.
        f"--ipc-connection-timeout={WAIT_SECONDS}",
        "--disable-gpu-watchdog",
    ]

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self.scale = scale
        driver = [program("CHROMEDRIVER", "chromedriver"), "--port=0"]
        self.process = subprocess.Popen(driver, stdout=subprocess.PIPE, text=True)
        ports = (
            re.search(r"successfully on port (\d+)", line) for line in self.process.stdout or ()
        )
        self.port = int(next(match[1] for match in ports if match))
        # Chromium cannot start its sandbox as root.
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        options = {
            "binary": program("CHROMIUM", "chromium"),
            "args": [*self.FLAGS, *sandbox, f"--user-data-dir={self.profile.name}"],
            "browserStartupTimeout": WAIT_SECONDS * 1000,
        }
        self.start_session({"goog:chromeOptions": options})

    def emulate(self, what: str, **parameters: Any) -> None:
        body = {"cmd": f"Emulation.{what}", "params": parameters}
        self.request("POST", f"{self.session}/goog/cdp/execute", body)

    def set_size(self, width: int, height: int) -> None:
        size = {"width": width, "height": height}
        self.emulate("setDeviceMetricsOverride", **size, deviceScaleFactor=self.scale, mobile=False)


class WebKit(DrivenBrowser):
    # With its toolbar squeezed, the window can be as narrow as a phone.
    WINDOW_STYLE = "* { min-width: 0; padding: 0; margin: 0 }"

    def __init__(self) -> None:
        super().__init__()
        style = Path(self.profile.name) / "gtk-3.0/gtk.css"
        style.parent.mkdir()
        style.write_text(self.WINDOW_STYLE)
        self.screen = subprocess.Popen(
            [program("XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        display = next(iter(self.screen.stdout or ())).strip()
        with socket.create_server(("127.0.0.1", 0)) as unused:
            self.port = unused.getsockname()[1]
        settings = {
            "DISPLAY": f":{display}",
            "HOME": self.profile.name,
            "XDG_CONFIG_HOME": self.profile.name,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        self.process = subprocess.Popen(
            [program("WEBKITDRIVER", "WebKitWebDriver"), f"--port={self.port}"],
            env={**os.environ, **settings},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        while not self.listens():
            if self.process.poll() is not None:
                self.screen.terminate()
                raise RuntimeError("WebKitWebDriver did not start")
            time.sleep(0.1)
        self.start_session({})

    def listens(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def set_size(self, width: int, height: int) -> None:
        toolbar = self.run("return outerHeight - innerHeight")
        self.command("SetWindowRect", width=width, height=height + toolbar)
        self.wait_for(f"innerWidth === {width}")

    def close(self) -> None:
        super().close()
        self.screen.terminate()
        self.screen.communicate()


class Firefox(Browser):
    PREFERENCES = {
        "marionette.port": 0,
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    # Without its toolbars, the window can be as narrow as a phone.
    WINDOW_STYLE = ":root, body { min-width: 0 !important } #navigator-toolbox { display: none }"

    def __init__(self) -> None:
        super().__init__()
        profile = Path(self.profile.name)
        lines = (f'user_pref("{name}", {json.dumps(v)});\n' for name, v in self.PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        (profile / "chrome").mkdir()
        (profile / "chrome/userChrome.css").write_text(self.WINDOW_STYLE)
        firefox = program("FIREFOX", "firefox-esr", "firefox")
        self.process = subprocess.Popen(
            [firefox, "--headless", "--marionette", "--no-remote", "--profile", profile],
            env={**os.environ, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        port, deadline = profile / "MarionetteActivePort", time.monotonic() + WAIT_SECONDS
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError("Firefox did not start")
            time.sleep(0.1)
        with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.command("NewSession", timeouts={"script": WAIT_SECONDS * 1000})

    def receive(self) -> Any:
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def command(self, name: str, **parameters: Any) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error["message"])
        return (result or {}).get("value")

    def set_size(self, width: int, height: int) -> None:
        self.command("SetWindowRect", width=width, height=height)
        self.wait_for(f"innerWidth === {width}")

    def close(self) -> None:
        self.stream.close()
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()
