"""Steps through stepped.c, and notes the function of each stop."""

import re
import unittest
from pathlib import Path

from debugger import SUBJECT, run_gdb

STEP = ["step", "python print('stopped in', gdb.selected_frame().name())"]


class StepTest(unittest.TestCase):
    def stops(self, count, *settings):
        result = run_gdb(["break main", "run", *settings, *STEP * count], SUBJECT)
        self.assertNotIn("Python Exception", result.stderr)
        return re.findall(r"^stopped in (\w+)", result.stdout, re.MULTILINE)

    def test_it_stays_in_the_programs_own_functions(self):
        stops = self.stops(40)
        self.assertIn("Counts_report", stops)
        before = stops[: stops.index("Counts_report")]
        self.assertEqual(set(before), {"main", "go_home"})

    @unittest.skipUnless(SUBJECT.endswith("O0"), "the optimiser merges lines")
    def test_two_lookups_take_two_steps(self):
        lines = (Path(__file__).parent / "stepped.c").read_text().splitlines()
        first = next(n for n, line in enumerate(lines, 1) if "Counts_get" in line)
        where = "python print('line', gdb.selected_frame().find_sal().line)"
        result = run_gdb([f"tbreak stepped.c:{first}", "run", "step", "step", where], SUBJECT)
        self.assertRegex(result.stdout, rf"(?m)^line {first + 2}$")

    def test_each_source_of_the_library_is_skipped(self):
        listing = run_gdb(["info skip"]).stdout
        for path in (Path(__file__).parents[2] / "src").iterdir():
            if path.suffix != ".h":
                self.assertIn(f"src/{path.name}", listing)

    def test_it_can_be_turned_off_and_on(self):
        self.assertIn("IntVec_init", self.stops(4, "set gobits-step-over off"))
        again = self.stops(4, "set gobits-step-over off", "set gobits-step-over on")
        self.assertEqual(set(again), {"main"})


unittest.main()
