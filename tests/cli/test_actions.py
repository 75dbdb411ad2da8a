"""`gobits map --do`."""

import random
import unittest

from command import CommandTest


def do(*actions):
    return [f"--do={action}" for action in actions]


def entries(document):
    buckets = [bucket for chain in document["buckets"] for bucket in chain["buckets"]]
    return {k: v for b in buckets for k, v in zip(b["literals"], b["values"]) if k is not None}


class ActionsTest(CommandTest):
    def test_integers_follow_the_other_options_in_order(self):
        args = [
            "map",
            "--range=3",
            *do("put 7, 10:13", "get 11 99"),
            "--delete=11",
            *do("get 11", "delete 0:2"),
        ]
        document = self.json(*args)
        self.assertEqual(entries(document), {"2": 2, "7": 7, "10": 10, "12": 12})
        self.assertEqual(
            [(read["op"], read["literal"], read["value"]) for read in document["reads"]],
            [("get", "11", 11), ("get", "99", None), ("get", "11", None)],
        )
        self.assertIn("get       11:11\nget       99 is absent\n", self.text(*args))

    def test_strings_are_words_or_go_literals(self):
        document = self.json("map", *do(r'put a,b "two \" words" "" "\xff" x'), stdin=b"x\n")
        self.assertEqual(
            entries(document), {'"x"': 1, '"a,b"': 2, r'"two \" words"': 3, '""': 4, r'"\xff"': 5}
        )

    def test_the_window_holds_for_every_put(self):
        common = ("map", "--window=26", "--seed=3")
        self.assertEqual(
            self.json(*common, "--range=0", *do("put 0:250")), self.json(*common, "--range=250")
        )

    def test_the_window_keeps_the_keys_most_recently_put(self):
        for actions, kept in (
            (["put 10 20 30 40 50 60"], {40, 50, 60}),
            (["put 9 8 7 -6"], {8, 7, -6}),
            (["put 1 2 3 1 4"], {3, 1, 4}),
            (["put 1 2 3", "get 1", "delete 2", "put 9"], {1, 3, 9}),
            (["put 5 5 5 5 6"], {5, 6}),
        ):
            document = self.json("map", "--range=0", "--window=3", *do(*actions))
            self.assertEqual(set(entries(document).values()), kept, actions)

    def test_a_put_may_give_a_value(self):
        document = self.json("map", "--range=2", *do(f"put 7=21 1=-5 3:5=0 {-2**63}={2**63 - 1} 7"))
        self.assertEqual(
            entries(document), {"0": 0, "1": -5, "3": 0, "4": 0, "7": 21, str(-(2**63)): 2**63 - 1}
        )
        document = self.json("map", *do('put a=1 "b=2" "c"=30 "d=" "c"=31 c'))
        self.assertEqual(entries(document), {'"a=1"': 1, '"b=2"': 2, '"c"': 31, '"d="': 4})

    def test_an_action_may_go_among_earlier_ones(self):
        actions = do("put 1 2 3", "delete 1", "after 2 get 1 3", "after 0 get 1")
        reads = self.json("map", "--range=0", *actions)["reads"]
        self.assertEqual([read["value"] for read in reads], [None, 1, None])

    def test_a_loop_keeps_its_promises_while_the_map_changes(self):
        for seed in range(10):
            draw = random.Random(seed)
            doomed = draw.sample(range(40), 10)
            actions = [
                "range",
                "next 5",
                "delete " + " ".join(map(str, doomed)),
                "put 40:200",
                "next 300",
            ]
            reads = self.json("map", "--range=40", f"--seed={seed}", *do(*actions))["reads"]
            yielded = [read["value"] for read in reads if read["literal"]]
            self.assertEqual(len(yielded), len(set(yielded)))
            self.assertLessEqual(set(range(40)) - set(doomed), set(yielded))
            self.assertFalse(set(doomed) & set(yielded[5:]))
            self.assertEqual(reads[-1], {"op": "next", "literal": None, "value": None})
        self.assertIn("next      the loop has ended", self.text("map", *do("range", "next")))

    def test_faults_are_named_before_the_map_is_filled(self):
        for message, *actions in (
            ('"set" is not put, get, delete, range or next', "set 1"),
            ('"" is not put', ""),
            ("put needs a key", "put"),
            ("get needs a key", "get 5:5"),
            ('"x" is not a whole number', "put 1 x"),
            ('"x" is not a whole number', "put 1=x"),
            ("next needs a loop", "next"),
            ("next needs a loop", "put 1", "range", "after 1 next"),
            ('"2" is not a whole number from 0 to 1', "put 1", "after 2 get 1"),
            ('range takes nothing, but "5"', "range 5"),
            ('"0" is not a whole number from 1', "range", "next 0"),
            ("more than 100000 operations", "put 0:200000000"),
            ("more than 512 actions", *["range"] * 513),
            ("more than 65536 bytes", *["put" + " 1" * 20000] * 2),
        ):
            with self.subTest(message):
                self.refused(message, "map", "--range=200000000", *do(*actions))
        for key in ('"open', '"open\\', '"a"b', r'"\q"'):
            self.refused("--do: the key", "map", *do(f"put {key}"))


unittest.main()
