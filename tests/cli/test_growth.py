import unittest

from command import CommandTest

DOUBLINGS = [1, 2, 4, 8, 16, 32, 64]


class GrowthTest(CommandTest):
    def test_capacities_recorded_from_go(self):
        for rule, rest in (
            ("1.17", [128, 256, 512, 1024, 1280, 1696, 2304]),
            ("1.18", [128, 256, 512, 848, 1280, 1792, 2560]),
            ("1.22-pointers", [143, 287, 607, 1023, 1535, 2303]),
        ):
            document = self.json("growth", "--elem-size", "8", "--to", "2000", "--rule", rule)
            self.assertEqual(document["caps"], DOUBLINGS + rest)

    def test_it_stops_at_the_first_capacity_that_is_enough(self):
        self.assertEqual(self.json("growth", "--to=64")["caps"], DOUBLINGS)
        self.assertEqual(self.json("growth", "--to=65")["caps"], DOUBLINGS + [128])

    def test_bytes_copied_and_wasted(self):
        document = self.json("growth", "--elem-size=5", "--to=4")
        columns = ("old_cap", "target", "cap", "block_bytes", "copied_bytes", "wasted_bytes")
        self.assertEqual(
            [tuple(step[column] for column in columns) for step in document["steps"]],
            [(0, 1, 1, 8, 0, 3), (1, 2, 3, 16, 5, 1), (3, 6, 6, 32, 15, 2)],
        )
        self.assertEqual(
            [document[f"{x}_bytes"] for x in ("allocated", "copied", "wasted")], [56, 20, 36]
        )
        shown = self.text("growth", "--elem-size=5", "--to=4")
        self.assertRegex(shown, r"\n +1 +2 +3 +3.00 +16 +5 +1\n")
        self.assertIn("56 bytes allocated, 20 copied, and 36 wasted", shown)

    def test_the_header_of_pointers_counts_as_waste(self):
        last = self.json("growth", "--to=65", "--rule=1.22-pointers")["steps"][-1]
        self.assertEqual(
            (last["target"], last["block_bytes"], last["wasted_bytes"]), (128, 1152, 8)
        )

    def test_a_starting_capacity(self):
        for rule, caps in ("1.17", [2048, 2560]), ("1.18", [1536, 2304]):
            document = self.json("growth", "--cap=1000", "--to=2100", "--rule", rule)
            self.assertEqual((document["cap"], document["caps"]), (1000, caps))
            self.assertEqual(document["allocated_bytes"], 8192 + 8 * sum(caps))
        self.refused("so the slice never grows", "growth", "--cap=10", "--to=10")
        self.refused("passes Go's limit", "growth", "--cap", str(2**47), "--to", str(2**48))

    def test_limits(self):
        self.assertEqual(self.json("growth", "--elem-size=0", "--to=3")["caps"], [1, 2, 3])
        self.assertGreaterEqual(self.json("growth", "--to", str(10**13))["caps"][-1], 10**13)
        self.refused("the limit is 10000", "growth", "--elem-size=0", "--to=10001")
        self.refused("passes Go's limit", "growth", "--to", str(2**48))
        self.refused("passes Go's limit", "growth", "--elem-size", str(2**48), "--to=2")


unittest.main()
