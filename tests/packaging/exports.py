"""exports.py PREFIX: the shared libraries export what the headers need, and nothing else."""

import re
import subprocess
import sys
from pathlib import Path

prefix = Path(sys.argv[1])
EXTENSIONS = {"unicode.h": "gobits-unicode", "gc.h": "gobits-gc"}


def symbols(library, which):
    command = ["nm", "--dynamic", "--just-symbols", which, prefix / f"lib/lib{library}.so"]
    return set(subprocess.check_output(command, text=True).split()) - {"_end"}  # the linker adds it for bdwgc


code = {path: re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S) for path in prefix.glob("include/**/*.h")}
words = re.findall(r"\w+", "\n".join(code.values()))
imported = set().union(*(symbols(library, "--undefined-only") for library in EXTENSIONS.values()))

# A private function or variable is needed if a header uses it, or an extension does.
needed = {library: set() for library in ["gobits", *EXTENSIONS.values()]}
for path, text in code.items():
    for name in re.findall(r"^(?:GO_\w+_\s+)*GO_API_[^;(]*?(\w+)[(;\[]", text, flags=re.M):
        if not name.endswith("_") or words.count(name) > 1 or name in imported:
            needed[EXTENSIONS.get(path.name, "gobits")].add(name)

# What copies of the library in one process share.
sources = "\n".join(path.read_text() for path in Path(__file__).parents[2].glob("src/**/*.[ch]"))
shared = re.findall(r"^GO_ONE_PER_PROCESS_ (?:[^;(){]|\{[^}]*\})*?(go_\w+_)(?:\(| =|;|\[)", sources, flags=re.M)
shared += re.findall(r"^GO_PER_THREAD_\(.*, (\w+)\);", sources, flags=re.M)
needed["gobits"].update(shared, (name for name in re.findall(r"^GO_API_[^;(]*?(\w+)\(", sources, flags=re.M) if name in imported))

faults = []
for library, names in needed.items():
    exported = symbols(library, "--defined-only")
    # A macro declares the functions of the built-in slices, and tests/slice links each of them.
    exported -= {name for name in exported - names if re.match(r"Go(Str|Byte|Rune)Slices?_\w*[a-z]$", name)}
    faults += [f"lib{library} exports {name}, which nothing needs" for name in sorted(exported - names)]
    faults += [f"lib{library} does not export {name}" for name in sorted(names - exported)]
sys.exit("\n".join(faults) or None)
