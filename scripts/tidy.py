#!/usr/bin/env python3
"""tidy.py BUILD_DIR PATTERN: runs clang-tidy on each file of that build whose path matches PATTERN.

No work is done twice. A *unit* is a source with our headers that it includes, the macros defined for
it that those mention, and the rules that apply. Several targets may compile one unit, and it is
checked once. One that passed is not checked again until it changes.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Command = dict[str, str]  # an entry of compile_commands.json


def our_files(command: Command, arguments: list[str]) -> list[Path]:
    """The source and the headers that it includes, other than the system's."""
    output = arguments.index("-o")
    listing = [*arguments[:output], *arguments[output + 2 :], "-MM"]
    rule = subprocess.check_output(listing, cwd=command["directory"], text=True)
    return [Path(command["directory"], name) for name in shlex.split(rule.replace("\\\n", ""))[1:]]


def unit_of(command: Command, version: bytes) -> str:
    """A name that two commands share only if clang-tidy would find the same in both."""
    arguments = shlex.split(command["command"])
    rules = [folder / ".clang-tidy" for folder in Path(command["file"]).parents]
    files = our_files(command, arguments) + [path for path in rules if path.exists()]
    text = b"\0".join(path.read_bytes() for path in files)

    def matters(argument: str) -> bool:
        macro = re.match(r"-D(\w+)", argument)
        return macro[1].encode() in text if macro else argument.startswith("-std=")

    flags = " ".join([command["file"], *sorted(filter(matters, arguments))])
    return hashlib.sha256(version + flags.encode() + text).hexdigest()


def passes(command: Command, folder: Path) -> bool:
    """Checks one unit, given a folder for a database that holds its command alone."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "compile_commands.json").write_text(json.dumps([command]))
    tidy = ["clang-tidy", "--quiet", "-p", str(folder), command["file"]]
    result = subprocess.run(tidy, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        print(f"clang-tidy fails on {command['file']}:\n{result.stdout}", flush=True)
        return False
    (folder / "passed").touch()
    return True


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    build, pattern = Path(sys.argv[1]), sys.argv[2]
    database: list[Command] = json.loads((build / "compile_commands.json").read_text())
    commands = [command for command in database if re.search(pattern, command["file"])]
    if not commands:
        sys.exit(f"No file of {build} matches {pattern}")
    commands.sort(key=lambda command: -os.path.getsize(command["file"]))  # the slow ones first
    version = subprocess.check_output(["clang-tidy", "--version"])
    results = build / "tidy"

    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        units = dict(zip(pool.map(lambda command: unit_of(command, version), commands), commands))
        new = [unit for unit in units if not (results / unit / "passed").exists()]
        failed = list(pool.map(lambda unit: passes(units[unit], results / unit), new)).count(False)

    if len(commands) == len(database):
        for folder in results.iterdir():
            if folder.name not in units:
                shutil.rmtree(folder)
    print(f"clang-tidy: {len(new)} checked, {failed} failed, {len(units) - len(new)} unchanged")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
