"""The playground, as a user works it."""

from browser import ENTER
from command import run
from page import PLAYGROUND, PageTest

MARKUP = "</textarea><img/src=x/onerror=alert(1)>"


class PlaygroundTest(PageTest):
    def test_it_is_one_small_file_that_loads_nothing(self):
        self.assertLessEqual(PLAYGROUND.stat().st_size, 1_500_000)
        self.open_playground()
        self.assertEqual(self.js("return performance.getEntriesByType('resource').length"), 0)

    def test_a_bad_field_is_marked_and_named(self):
        self.open_playground(view="growth", size="big")
        self.assertRegex(self.shown("#growth-error"), '^Element size, in bytes: "big" is not')
        marked = "return all('[aria-invalid=true]').map((field) => field.id)"
        self.assertEqual(self.js(marked), ["size"])
        self.type_into("#size", "7")
        self.wait_for_text(".subject", "of 7 bytes")
        self.assertEqual((self.js(marked), self.shown("#growth-error")), ([], ""))

    def test_refused_input_fades_the_picture_in_every_tab(self):
        for view, field in ("string", "#literal"), ("growth", "#to"), ("map", "#hint"):
            self.open_playground(view=view)
            self.paste(field, "oops")
            self.wait_for_text(".stale .stale-note", "The faded picture")
            self.assertTrue(self.js("return all('.facts')[0].closest('[inert]') !== null"))

    def test_input_as_people_paste_it(self):
        for state in (
            *({"view": "string", "literal": f'{space}"x"{space}'} for space in " \n\u00a0"),
            {"statements": "a\u00a0:=\u00a01\r\n"},
            {"view": "growth", "size": "\u00a08 ", "cap": "1,000", "to": "1,024"},
            {"view": "map", "seed": "1,024", "hint": "1,024", "window": " 1,024"},
        ):
            with self.subTest(state):
                self.open_playground(**state)
                self.assertEqual(self.shown("[role=status]"), "")

    def test_no_message_speaks_of_a_shell_or_an_option(self):
        for state in (
            {"view": "string", "literal": "hello"},
            {"view": "string", "literal": ""},
            {"view": "growth", "cap": 9, "to": 5},
            {"view": "growth", "to": ""},
            {"view": "map", "do": "put"},
            {"view": "map", "window": 0},
        ):
            with self.subTest(state):
                self.open_playground(**state)
                self.assertNotRegex(self.shown("[role=status]"), "^$|shell|--|gobits")

    def test_a_huge_text_is_cut_and_refused(self):
        self.open_playground(statements="a := 1\n" * 20000)
        self.assertIn("65536 bytes", self.shown("#statements-error"))
        self.assertLessEqual(self.js("return all('#statements')[0].value.length"), 70000)
        self.press("string-tab")
        self.type_into("#literal", "")
        self.js("document.execCommand('insertText', false, '\u4e16'.repeat(1e6))")
        self.wait_for_text("#literal-error", "at most 131072 bytes")
        self.assertLessEqual(self.js("return all('#literal')[0].value.length"), 140000)

    def test_an_error_is_placed_by_characters(self):
        self.open_playground(view="string", literal='"\u4e16\U0001f600\\q"')
        self.assertEqual(self.texts(".listing mark"), ["q"])
        self.assertIn("Line 1, column 5: unknown escape", self.shown("#literal-error"))
        self.type_into("#literal", r'"a\xff"')
        self.wait_for_text(".byte", "61 ff")
        self.assertEqual(self.shown("#literal-error"), "")

    def test_the_address_holds_the_whole_state(self):
        self.open_playground()
        self.type_into("#statements", "s := make([]int, 2) // 100% & #1+" + ENTER + "s[1]++")
        self.press("growth-tab")
        self.type_into("#cap", "33")
        self.wait_for_text(".subject", "from cap 33")
        self.type_into("#rules button", ENTER)
        self.press("map-tab")
        self.type_into("#seed", "77")
        self.type_into("#key", "0..29" + ENTER)
        self.press("loop-step", "loop-step", "put", "back")
        self.type_into("#find", "2")

        everything = """
            const seen = [];
            for (const tab of ["", "slice-tab", "growth-tab", "string-tab"]) {
              if (tab) press(tab);
              seen.push(all("main")[0].innerText, all("input, textarea").filter((f) => f.id !== "key").map((f) => f.value));
            }
            return seen;"""
        self.js("await sleep(500)")
        address, before = self.address(), self.js(everything)
        self.open_playground(address)
        self.assertEqual(self.js(everything), before)

    def test_input_past_a_limit_gets_the_message_of_the_command(self):
        for state, args in (
            ({"statements": "a := make([]int, 1e8)"}, ["slice", "a := make([]int, 1e8)"]),
            ({"statements": "a := " + "(" * 5000}, ["slice", "a := " + "(" * 5000]),
            ({"statements": "\n" * 66000}, ["slice", "\n" * 66000]),
            (
                {"view": "map", "do": "put 0:200000000"},
                ["map", "--range=0", "--do=put 0:200000000"],
            ),
            ({"view": "map", "do": ["range"] * 600}, ["map", *["--do=range"] * 600]),
            ({"view": "map", "seed": "-1"}, ["map", "--seed=-1"]),
            ({"view": "growth", "size": 0, "to": 10001}, ["growth", "--elem-size=0", "--to=10001"]),
        ):
            with self.subTest(args[0]):
                self.open_playground(**state)
                message = run(*args).stderr.decode().splitlines()[0].split(": ", 2)[2]
                self.assertIn(message, self.shown("[role=status]"))

    def test_the_limits_of_the_playground_itself(self):
        for state, message in (
            ({"view": "map", "hint": 200000000}, "from 0 to 100000"),
            ({"view": "growth", "to": 2**30}, "on a 32-bit machine"),
            ({"view": "string", "literal": "x" * 140000}, "at most 131072 bytes"),
            ({"view": "string", "literal": '"a"\0b'}, "NUL"),
            (
                {"statements": "a := []int{1}; a[5000000000] = 1"},
                "index out of range [5000000000] with length 1",
            ),
        ):
            self.open_playground(**state)
            self.assertIn(message, self.shown("[role=status]"))

    def test_the_largest_inputs_are_drawn(self):
        self.open_playground(
            view="map", do=["put 0:99000", *[f"get {i * 150}" for i in range(500)]]
        )
        self.assertEqual(self.js("return lookAtMap().marked"), [str(499 * 150)])
        arrays = "".join(f"a{i} := make([]int, 256)\n" for i in range(32))
        self.open_playground(statements=arrays + "a0[0]++\n" * 68)
        self.assertEqual(self.texts(".written"), ["68"])
        self.open_playground(view="string", literal=f'"{"x" * 131070}"')
        self.assertIn("Cut at 2,048 of 131,070 runes", self.shown(".picture"))

    def test_text_from_the_address_stays_text(self):
        for state in (
            {"statements": f"a := 1 /*{MARKUP}*/ + 2"},
            {"statements": MARKUP},
            {"view": "string", "literal": f"`{MARKUP}`"},
            {
                "view": "map",
                "keys": "string",
                "do": f"put {MARKUP}",
                "find": MARKUP,
                "step": MARKUP,
            },
            {"view": "map", "do": MARKUP},
            {"view": "growth", "size": MARKUP},
            {"view": "growth", "rule": MARKUP},
            {"view": MARKUP, "lesson": "constructor", "open": "__proto__", "toString": 1},
        ):
            with self.subTest(state):
                self.open_playground(**state)
                self.assertIn(MARKUP, self.js("return all('main')[0].innerText"))
                self.assertEqual(self.texts("img"), [])
