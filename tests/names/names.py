"""names.py check|update CC GOBITS: compares the public names with the list in names.txt.

They are the headers, macros, functions, types, fields and enumerators, what the declaring macros
generate for the types of declarations.h, and the commands and options of `gobits`.

No line ever leaves the list. `update` adds new names, and puts "removed" after those that have gone.
`check` fails until the list is up to date, and CHANGELOG.md mentions each removed name.
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIST = HERE / "names.txt"
REMOVED = " removed"


def names_in_c(compiler, include, declarations):
    headers = sorted(path.relative_to(include).as_posix() for path in [*include.glob("*.h"), *include.glob("gobits/*.h")])
    code = "".join(f"#include <{name}>\n" for name in headers) + f'#include "{declarations}"\n'

    def preprocess(*flags):
        return subprocess.check_output([compiler, "-E", f"-I{include}", *flags, "-"], input=code, text=True)

    parts = re.split(r'^# \d+ "(.*?)".*$', preprocess(), flags=re.M)
    ours = (text for file, text in zip(parts[1::2], parts[2::2]) if file.startswith((str(include), str(declarations))))
    text = re.sub(r'"(\\.|[^"\\\n])*"', "", "".join(ours))
    names = re.findall(r"^#define (GO(?:BITS)?_[A-Z0-9_]+)(?<!_H)\b", preprocess("-dM"), re.M)
    names += re.findall(r"\b(?!GoVec_)(?:go_|Go[A-Z]|GO_|[A-Z][A-Za-z]*[a-z]_[a-z])\w*", text)
    for body, struct in re.findall(r"typedef struct \w+ \{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\} ([A-Z]\w*[^\W_])\b", text):
        while "{" in body:
            body = re.sub(r"(union|struct)\s*\{[^{}]*\}", "", body)
        body = re.sub(r"\(\*(\w+)\)\(.*?\)", r"\1", re.sub(r"\[.*?\]", "", body), flags=re.S)
        names += [f"{struct}.{name}" for name in re.findall(r"(\w+)\s*[,;]", body)]
    return {*headers, *(name for name in names if not name.endswith("_"))}


def names_in_command(gobits):
    def help_of(*command):
        return subprocess.check_output([gobits, *command, "--help"], text=True)

    commands = re.findall(r"^  (\w+)", help_of().split("Commands:")[1].split("\n\n")[0], re.M)
    options = (f"gobits {command} {option}" for command in commands for option in re.findall(r"--[a-z-]+", help_of(command)))
    return {*(f"gobits {command}" for command in commands), *options}


def is_in_changelog(name):
    """By its last part, so `Map_clear` may stand there as `Name_clear` or `clear`."""
    word = re.split(r"[ /]", name)[-1] if re.match("(?i)go", name) else re.split(r"[_.]", name, maxsplit=1)[-1]
    return re.search(rf"(?<![A-Za-z0-9]){re.escape(word)}\b", (ROOT / "CHANGELOG.md").read_text())


def main():
    if len(sys.argv) != 4 or sys.argv[1] not in ("check", "update"):
        sys.exit(__doc__)
    present = names_in_c(sys.argv[2], ROOT / "include", HERE / "declarations.h") | names_in_command(sys.argv[3])
    lines = LIST.read_text().splitlines()
    removed = {line.removesuffix(REMOVED) for line in lines} - present
    wanted = sorted([*present, *(name + REMOVED for name in removed)])
    if sys.argv[1] == "update":
        LIST.write_text("".join(line + "\n" for line in wanted))
        lines = wanted
    faults = [f"names.txt lacks the line: {line}" for line in sorted(set(wanted) - set(lines))]
    if faults:
        faults.append(f"If that is meant, run: python3 {__file__} update {sys.argv[2]} {sys.argv[3]}")
    faults += [f"CHANGELOG.md does not say that {name} is gone" for name in sorted(removed) if not is_in_changelog(name)]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
