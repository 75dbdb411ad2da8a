#!/usr/bin/env python3
"""screenshot.py GOBITS PLAYGROUND FOLDER: photographs the playground and the map's page."""

import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import parse_qsl

from browser import Chromium


def open_lesson(browser: Chromium, playground: Path, name: str) -> dict[str, str]:
    """Returns the state that the lesson opens on."""
    browser.open(f"{playground.resolve().as_uri()}#open={name}")
    browser.wait_for("location.hash.includes('lesson=')")
    return dict(parse_qsl(browser.run("return location.hash.slice(1)")))


def photograph(browser: Chromium, gobits: str, playground: Path, folder: Path) -> None:
    browser.resize(1280, 860)
    open_lesson(browser, playground, "argument")
    browser.screenshot(folder / "playground.png")

    # This lesson finds a seed and a step at which a chain with an overflow bucket splits.
    state = open_lesson(browser, playground, "doubling")
    command = [gobits, "map", "--range=120", f"--seed={state.get('seed', 1)}", "--format=html"]
    with tempfile.NamedTemporaryFile(suffix=".html") as page:
        subprocess.run(command, check=True, stdout=page)
        browser.open(f"{Path(page.name).as_uri()}#{state['step']}")
        browser.screenshot(folder / "map.png")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    browser = Chromium(scale=1.5)
    try:
        photograph(browser, sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    finally:
        browser.close()


if __name__ == "__main__":
    main()
