"""Opens the command's pages and the playground in the browser that $GOBITS_BROWSER names."""

import atexit
import functools
import os
import unittest
from pathlib import Path
from urllib.parse import urlencode

from browser import Chromium, Firefox, WebKit
from command import CommandTest

PLAYGROUND = Path(__file__).parents[3] / "build/playground/playground.html"
DESKTOP, PHONE = (1280, 800), (390, 800)

WATCH = """<script>
var problems = [];
window.alert = () => problems.push("alert");
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));
</script>"""
HELPERS = (Path(__file__).parent / "helpers.js").read_text()


@functools.cache
def shared_browser():
    browsers = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
    browser = browsers[os.environ["GOBITS_BROWSER"]]()
    atexit.register(browser.close)
    return browser


def replaced_crashed_webkit():
    """WebKit 2.50 now and then fails an assertion of its own, in CheckedRef.h, as it collects
    the garbage of earlier pages. That ends the session."""
    browser = shared_browser()
    if not isinstance(browser, WebKit):
        return False
    try:
        browser.run("")
        return False
    except RuntimeError:
        print("\nWebKit crashed: trying the test again in a new one", flush=True)
        atexit.unregister(browser.close)
        browser.close()
        shared_browser.cache_clear()
        return True


class PageTest(CommandTest):
    maxDiff = 2000

    def run(self, result):
        """Tries again only after a crash, and a test that crashes WebKit four times fails."""
        for _ in range(4):
            trial = unittest.TestResult()
            super().run(trial)
            if not replaced_crashed_webkit():
                break
        result.startTest(self)
        result.errors += trial.errors
        result.failures += trial.failures
        result.skipped += trial.skipped
        if trial.wasSuccessful():
            result.addSuccess(self)
        result.stopTest(self)

    def setUp(self):
        super().setUp()
        self.browser = shared_browser()
        self.browser.resize(*DESKTOP)
        self.browser.open("about:blank")

    def tearDown(self):
        self.check_for_problems()

    def check_for_problems(self):
        self.assertEqual(self.browser.run("return window.problems ?? []"), [])

    def open(self, page, address):
        self.check_for_problems()
        self.assertNotRegex(page, r"<link|@import|[ :]url\(|<script[^>]* src")
        path = self.folder / "page.html"
        path.write_text(page.replace("<title>", WATCH + "<title>", 1), "utf-8")
        self.browser.open(f"{path.as_uri()}#{address}")
        self.browser.wait_for("!document.getElementById('loading') || window.problems.length")

    def open_page(self, *args, stdin=b"", address=""):
        self.open(self.text(*args, "--format=html", stdin=stdin), address)

    def open_playground(self, address="", **state):
        self.open(PLAYGROUND.read_text("utf-8"), address or urlencode(state, doseq=True))

    def js(self, body, *args):
        """Runs the body of a function, which may use helpers.js."""
        return self.browser.run(HELPERS + body, *args)

    def texts(self, selector):
        return self.js("return texts(args[0])", selector)

    def shown(self, selector):
        return " ".join(self.texts(selector))

    def press(self, *ids):
        self.js("args.forEach(press)", *ids)

    def type_into(self, selector, keys, replacing=True):
        self.js(
            "const [node] = all(args[0]); node.focus(); if (args[1]) node.select?.()",
            selector,
            replacing,
        )
        self.browser.type(keys)

    def address(self):
        """Waits out the pause that a page keeps between changes to its address."""
        return self.js("await sleep(200); return location.hash.slice(1)")

    def step(self):
        return self.shown("#position").split()[1]

    def wait_for_text(self, selector, text):
        """On a slow machine, the picture waits for the typing to pause."""
        self.js(
            "for (let i = 0; i < 400 && !texts(args[0]).join(' ').includes(args[1]); i++) await sleep(25)",
            selector,
            text,
        )
        self.assertIn(text, self.shown(selector))

    def count(self):
        return self.js("return lookAtMap().facts.count")

    def entries(self):
        """Those on the board, as they are drawn."""
        slots = ".board .chain:not(.spent) [data-key]"
        return dict(self.js("return all(args[0]).map((s) => texts('span, b', s))", slots))

    def paste(self, selector, text):
        self.js(
            """const [node] = all(args[0]);
               node.focus();
               node.value = args[1];
               node.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }))""",
            selector,
            text,
        )

    def is_in_sight(self, selector):
        """Gives the page time to scroll."""
        return self.js(
            """for (let i = 0; i < 200 && !isInSight(all(args[0])[0]); i++) await sleep(25);
               return isInSight(all(args[0])[0])""",
            selector,
        )
