"""Shows that the tests notice mistakes, by planting those of faults.txt in a copy of the tree.

plant.py check                          checks that every fault still applies, and builds nothing
plant.py run PATTERN CMAKE_OPTION...    plants each fault whose file or title matches PATTERN
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

LIST = Path(__file__).resolve().parent / "faults.txt"
ROOT = LIST.parents[2]
JOBS = os.environ.get("JOBS", str(os.cpu_count() or 1))
SECONDS_FOR_A_TEST = "300"  # a fault may make one loop for ever
FAILED_TEST = re.compile(r"Test +#\d+: (\S+) .*\*\*\*(?:Failed|Exception|Timeout)")
STALE = """The library is not at fault: tests/faults/faults.txt quotes code that has since changed.
Quote the new code there, and run `make test-faults ONLY=title` to see that it is still caught."""


@dataclass
class Fault:
    title: str
    line: int
    file: str = ""
    suite: str = ""
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{LIST.name}:{self.line}: {self.title}"

    def pattern(self) -> re.Pattern[str]:
        """Any run of white space matches any other, so that formatting leaves a fault in force."""
        return re.compile(r"\s+".join(map(re.escape, " ".join(self.old).split())))

    def planted_in(self, text: str) -> str:
        return self.pattern().sub(lambda _: "\n".join(self.new), text)

    def objection(self) -> str | None:
        """Why it cannot be planted, if it cannot."""
        if not (ROOT / self.file).is_file():
            return f"there is no file `{self.file}`"
        if not self.suite or not (ROOT / "tests" / self.suite / "CMakeLists.txt").exists():
            return f"there is no suite `{self.suite}`"
        if not "".join(self.old).strip() or self.old == self.new:
            return "it changes nothing"
        count = len(self.pattern().findall((ROOT / self.file).read_text()))
        return None if count == 1 else f"{self.file} has its text {count} times, not once"


def read_faults() -> list[Fault]:
    faults: list[Fault] = []
    for number, line in enumerate(LIST.read_text(encoding="utf-8-sig").splitlines(), 1):
        word, _, rest = line.partition(" ")
        if not line.strip() or line.startswith("#"):
            continue
        if word == "fault:":
            faults.append(Fault(rest, number))
        elif faults and word in ("file:", "suite:"):
            setattr(faults[-1], word[:-1], rest.strip())
        elif faults and word in ("-", "+"):
            (faults[-1].old if word == "-" else faults[-1].new).append(rest)
        else:
            sys.exit(f"{LIST.name}:{number}: expected `fault:`, then `file:`, `suite:`, `-` or `+`")
    return faults


class Copy:
    """A copy of the tree, with one build that is configured for one suite at a time."""

    def __init__(self, folder: Path, options: list[str]):
        self.tree, self.options, self.output = folder / "tree", options, ""
        leave_out = shutil.ignore_patterns(".git", "build", "dist", ".mypy_cache", "__pycache__")
        shutil.copytree(ROOT, self.tree, ignore=leave_out)

    def succeeds(self, *command: str) -> bool:
        result = subprocess.run(command, cwd=self.tree, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.output = result.stdout.decode(errors="replace")
        return result.returncode == 0

    def builds(self) -> bool:
        return self.succeeds("cmake", "--build", "build", "-j", JOBS)

    def first_failure(self) -> str | None:
        """Names a test that fails. ctest itself would wait for the others, which may never end."""
        command = ["ctest", "--test-dir", "build", "-j", JOBS, "--no-tests=error", "--timeout", SECONDS_FOR_A_TEST]
        with subprocess.Popen(command, cwd=self.tree, stdout=subprocess.PIPE, text=True, process_group=0) as ctest:
            try:
                for line in ctest.stdout or ():
                    if failed := FAILED_TEST.search(line):
                        return failed[1]
                if ctest.wait() != 0:
                    sys.exit("ctest failed, and named no test")
                return None
            finally:
                if ctest.returncode is None:
                    os.killpg(ctest.pid, signal.SIGKILL)

    def begin(self, suite: str) -> None:
        configure = ["cmake", "-B", "build", *self.options, f"-DGOBITS_TEST_SUITES={suite}"]
        if not (self.succeeds(*configure) and self.builds()):
            sys.exit(f"{self.output}\nThe suite {suite} does not build with no fault planted")
        if test := self.first_failure():
            sys.exit(f"The test {test} fails with no fault planted")

    def catches(self, fault: Fault) -> bool:
        path = self.tree / fault.file
        sound = path.read_text()
        path.write_text(fault.planted_in(sound))
        if not self.builds():
            caught, verdict = False, f"DOES NOT COMPILE:\n{self.output}"
        elif test := self.first_failure():
            caught, verdict = True, f"caught by {test}"
        else:
            caught, verdict = False, "NOT CAUGHT"
        path.write_text(sound)
        print(f"{fault}: {verdict}", flush=True)
        return caught


def run(faults: list[Fault], options: list[str]) -> int:
    """Plants each in turn, and returns how many were caught."""
    caught = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Copy(Path(folder), options)
        for suite in dict.fromkeys(fault.suite for fault in faults):
            copy.begin(suite)
            caught += sum(copy.catches(fault) for fault in faults if fault.suite == suite)
    return caught


def main() -> None:
    match sys.argv[1:]:
        case ["check"]:
            pattern, options = "", None
        case ["run", pattern, *options]:
            pass
        case _:
            sys.exit(__doc__)
    faults = [fault for fault in read_faults() if re.search(pattern, f"{fault.file} {fault.title}")]
    if not faults:
        sys.exit(f"No fault in {LIST.name} matches `{pattern}`")
    if objections := [f"{fault}: {why}" for fault in faults if (why := fault.objection())]:
        sys.exit("\n".join([*objections, STALE]))
    if options is None:
        print(f"All {len(faults)} faults apply")
        return
    caught = run(faults, options)
    print(f"{caught} of {len(faults)} faults were caught")
    sys.exit(0 if caught == len(faults) else 1)


if __name__ == "__main__":
    main()
