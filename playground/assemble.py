#!/usr/bin/env python3
"""assemble.py BUILD OUTPUT: joins the playground's parts, and the command's own, into one page."""

import base64
import html
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_BYTES = 1_500_000
EMSCRIPTEN = Path(shutil.which("emcc") or "emcc").resolve().parent
EMSCRIPTEN_NOTICE = "Copyright (c) 2010-2014 Emscripten authors. Under the MIT licence, as above."


def joined(suffix: str) -> str:
    shared = sorted(ROOT.glob(f"cli/page/*{suffix}"))
    own = sorted(ROOT.glob(f"playground/page/*{suffix}"))
    return "\n".join(path.read_text("utf-8") for path in shared + own)


def licences(build: Path) -> str:
    """Those of all the code that is compiled into the page."""
    files = {
        "gobits": ROOT / "LICENSE",
        "jansson": build / "jansson/LICENSE",
        "utf8proc": build / "utf8proc/LICENSE.md",
        "musl": EMSCRIPTEN / "system/lib/libc/musl/COPYRIGHT",
    }
    texts = {name: path.read_text("utf-8") for name, path in files.items()}
    texts["Emscripten"] = EMSCRIPTEN_NOTICE
    return html.escape("\n\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items()))


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    build, output = map(Path, sys.argv[1:])
    parts = {
        "styles": joined(".css"),
        "scripts": joined(".js"),
        "engine": (build / "gobits.js").read_text("utf-8"),
        "wasm": base64.b64encode((build / "gobits.wasm").read_bytes()).decode(),
        "licences": licences(build),
    }
    template = (ROOT / "playground/page/playground.html").read_text("utf-8")
    page = re.sub(r"{{(\w+)}}", lambda match: parts[match[1]], template).encode()
    if len(page) > MOST_BYTES:
        sys.exit(f"assemble.py: the page has {len(page)} bytes, past the limit of {MOST_BYTES}")
    output.write_bytes(page)


if __name__ == "__main__":
    main()
