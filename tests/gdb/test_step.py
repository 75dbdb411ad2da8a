"""Steps through stepped.c, and notes the function of each stop."""

import re
import unittest

from debugger import SUBJECT, run_gdb

STEP = ["step", "python print('stopped in', gdb.selected_frame().name())"]


class StepTest(unittest.TestCase):
    def stops(self, count, *settings):
        result = run_gdb(["break main", "run", *settings, *STEP * count], SUBJECT)
        self.assertNotIn("Python Exception", result.stderr)
        return re.findall(r"^stopped in (\w+)", result.stdout, re.MULTILINE)

    def test_it_stays_in_the_programs_own_functions(self):
        stops = self.stops(20)
        self.assertIn("Counts_report", stops)
        before = stops[: stops.index("Counts_report")]
        self.assertEqual(set(before), {"main", "go_home"})

    def test_it_can_be_turned_off_and_on(self):
        self.assertIn("Counts_make", self.stops(4, "set gobits-step-over off"))
        again = self.stops(4, "set gobits-step-over off", "set gobits-step-over on")
        self.assertEqual(set(again), {"main"})


unittest.main()
