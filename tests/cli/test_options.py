import re
import subprocess
import unittest
from pathlib import Path

from command import GOBITS, CommandTest, run


class OptionsTest(CommandTest):
    def test_every_example_in_the_help_runs(self):
        for command in ((), ("map",), ("growth",), ("run",), ("slice",), ("string",)):
            examples = re.findall(r"^  (.*gobits .*)", self.text(*command, "--help"), re.MULTILINE)
            self.assertGreaterEqual(len(examples), 2)
            for example in examples:
                script = f'PATH="$1:$PATH"; {example.replace("1000000", "1000")}'
                subprocess.run(
                    ["sh", "-c", script, "sh", Path(GOBITS).parent],
                    cwd=self.folder,
                    stdout=subprocess.DEVNULL,
                    check=True,
                )

    def test_the_manual_page_and_the_help_list_the_same_options(self):
        manual = (Path(__file__).parents[2] / "cli/gobits.1").read_text().replace("\\-", "-")
        helps = [self.text(*command, "--help") for command in ((), ("map",), ("growth",), ("slice",))]
        in_manual, in_help = (
            set(re.findall(r"--[a-z-]+", text)) for text in (manual, "".join(helps))
        )
        self.assertEqual(in_manual, in_help)

    def test_version_and_the_order_of_arguments(self):
        self.assertRegex(self.text("--version"), r"^gobits \d+\.\d+\.\d+\n$")
        self.assertEqual(
            self.text("--format=json", "growth"), self.text("growth", "--format", "json")
        )

    def test_bad_options_name_themselves(self):
        for message, *args in (
            ("no command",),
            ('unknown command "tree"', "tree"),
            (r'unknown option "--\x1b[2J"', "map", "--\x1b[2J"),
            ('unknown option "-x"', "map", "-x"),
            ("--range needs a value", "map", "--range"),
            ("--trace takes no value", "map", "--trace=1"),
            ('--range: "5x" is not a whole number from 0 to 200000000', "map", "--range=5x"),
            ('--range: "200000001"', "map", "--range=200000001"),
            ('--hint: "-1"', "map", "--hint", "-1"),
            ('--seed: ""', "map", "--seed="),
            ('--limit: "0"', "map", "--limit=0"),
            ("at most 1024 buckets", "map", "--limit=1025", "--format=html"),
            (
                '--delete: "2" is not a whole number from 5',
                "map",
                "--range=200000000",
                "--delete=5:2",
            ),
            ("--window needs --range", "map", "--window=5"),
            ("not both", "map", "--range=5", "keys.txt"),
            ("read only once", "map", "--delete-from=-"),
            ('--format: "xml" is not text, json or html', "map", "--format=xml"),
            ('--rule: "1.19" is not 1.17', "growth", "--rule=1.19"),
            ("--to is an option of growth, not of map", "map", "--to=5"),
            ('unexpected argument "8"', "growth", "8"),
            ('unexpected argument "b"', "slice", "a", "b"),
        ):
            with self.subTest(args):
                self.refused(message, *args)

    def test_numbers_and_literals_as_people_paste_them(self):
        for text in ("1,024", " 1_024\n", "\u00a01\u202f024"):
            self.assertEqual(self.json("growth", "--to", text)["to"], 1024)
        self.assertEqual(self.json("growth", "--to", "1,000,000")["to"], 1000000)
        for text in ("1,5", "10,24", ",024", "1,,024", "1.024"):
            self.refused("is not a whole number", "growth", "--to", text)
        self.assertEqual(self.json("string", '\u00a0"a b" \n')["len"], 3)
        self.refused("column 5: unknown escape", "string", '  "\\q" ')
        self.assertNotIn(b"shell", run("string", "--format=json", "bare").stderr)

    def test_the_only_private_names_in_the_command_are_those_of_command_h(self):
        root = Path(__file__).parents[2]
        sources = [*root.glob("cli/**/*.[ch]"), root / "playground/host.c"]
        code = "".join(path.read_text() for path in sources)
        private = r"\b[A-Za-z]\w*_\b"
        granted = re.findall(private, (root / "include/gobits/internal/command.h").read_text())
        self.assertEqual(set(re.findall(private, code)) - set(granted), set())
        self.assertEqual(set(re.findall(r"internal/[\w/.]+", code)), {"internal/command.h"})


unittest.main()
