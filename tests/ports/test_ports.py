"""test_ports.py NAME GO COMMAND...: COMMAND, the port of NAME.go, prints what that program does.

It builds the Go program in the current folder.
"""

import os
import random
import subprocess
import sys
from pathlib import Path

NAME, GO, *COMMAND = sys.argv[1:]
RANDOM = random.Random(1)


def routes():
    yield "a b 5\nb c 1.5\r\n\na c 7\nx y 1", "6.5 a > b > c\n2 out of reach"
    yield "", "0 out of reach"
    yield "a b 1\na b\n", "line 2: want FROM TO KM"
    yield "a b 1,5\n", "line 1: invalid syntax"
    yield "a b 1e999\n", "line 1: value out of range"
    yield "a b NaN\n", "line 1: want a distance"
    # Whole distances tie often, and then the way depends on the order in which the queue yields.
    for scale in 1, 10:
        roads = (
            f"é{RANDOM.randrange(900)} é{RANDOM.randrange(900)} {RANDOM.randrange(1, 9) / scale}\n"
            for _ in range(4000)
        )
        yield "".join(roads), " > "


def sheet():
    yield "B1 = A1 0x10 -\nA1 = 2 3 *\r\n", "A1: 6\nB1: -10\n2 computed"
    yield "A1 = B1\nB1 = A1 1 +\nC1 = 1 +\nD1 = é", "B1: cycle at A1\nC1: cannot use +"
    yield "", "0 computed"
    yield "A1 = 1\n\n1A = 2\n", "line 3: want CELL = FORMULA"
    # The memo doubles many times during the first cell's recursion, and the sums wrap round.
    chain = (f"A{row} = A{row + 1} A{row + 2} + Z{row} -\n" for row in range(1, 300))
    yield "".join(chain) + "A300 = 1", "A290: 89\n"


def squeeze():
    yield " aaaaaaa\n", "codes: 2p 74 75 2p\nsame again: true"
    yield "", "codes:\nsame again: true"
    yield "ééé世界", "3 different runes, commonest byte a9"
    yield bytes(RANDOM.choices(b"\0\xff\xc3\xa9 ab", k=30000)), "same again: true"


def outcome(command, data):
    done = subprocess.run(command, input=data, capture_output=True)
    return (done.stdout + done.stderr).replace(b"\r", b""), done.returncode


def main():
    twin = f"./{NAME}_in_go"
    source = Path(__file__).with_name(f"{NAME}.go")
    environment = {**os.environ, "GOCACHE": f"{Path.cwd()}/go-cache", "CGO_ENABLED": "0"}
    subprocess.run([GO, "build", "-o", twin, source], env=environment, check=True)
    for text, part in {"routes": routes, "sheet": sheet, "squeeze": squeeze}[NAME]():
        data = text if isinstance(text, bytes) else text.encode()
        in_go, in_c = outcome([twin], data), outcome(COMMAND, data)
        if in_c != in_go or part.encode() not in in_go[0]:
            sys.exit(f"For {data!r:.200}, want {part!r}\nGo: {in_go!r:.2000}\nC:  {in_c!r:.2000}")


main()
