import unittest

from command import FORMATS, CommandTest


class StringTest(CommandTest):
    def test_runes_offsets_and_invalid_bytes(self):
        literal = r'"a\u00e9\xe4\xb8\ufffd\U0001f600"'
        document = self.json("string", literal)
        self.assertEqual(bytes(document["bytes"]), b"a\xc3\xa9\xe4\xb8\xef\xbf\xbd\xf0\x9f\x98\x80")
        self.assertEqual((document["len"], document["valid"]), (12, False))
        self.assertEqual(
            [(r["offset"], r["width"], r["rune"], r["valid"]) for r in document["runes"]],
            [
                (0, 1, 0x61, True),
                (1, 2, 0xE9, True),
                (3, 1, 0xFFFD, False),
                (4, 1, 0xFFFD, False),
                (5, 3, 0xFFFD, True),
                (8, 4, 0x1F600, True),
            ],
        )
        shown = self.text("string", literal)
        self.assertRegex(shown, r"ptr 0x[0-9a-f]+, len 12\n")
        self.assertIn('     1  c3 a9        U+00E9    "\u00e9"\n', shown)
        self.assertEqual(shown.count("invalid byte"), 2)

    def test_empty_and_raw_literals(self):
        self.assertEqual(self.json("string", '""')["runes"], [])
        self.assertEqual(bytes(self.json("string", "`a\\n\r\n`")["bytes"]), b"a\\n\n")

    def test_the_value_stays_text(self):
        for form in FORMATS:
            self.assertIn(
                r"\x1b[2J\x00",
                self.text("string", '"\x1b[2J\\x00"', "--format", form).replace("\\\\", "\\"),
            )

    def test_faults_have_a_place_and_a_cause(self):
        self.refused('line 1, column 5: unknown escape\n  "ab\\q"\n      ^', "string", r'"ab\q"')
        self.refused("column 1: string not terminated", "string", '"ab')
        self.refused("line 2, column 2: invalid UTF-8", "string", b"`a\nb\xff\x1b`")
        self.refused("in a shell", "string", "bare")
        self.refused("no literal", "string")


unittest.main()
