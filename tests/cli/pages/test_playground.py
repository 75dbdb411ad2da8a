"""The playground, as a user works it."""

from urllib.parse import parse_qs

from browser import BACKSPACE, ENTER, LEFT, TAB
from command import run
from page import DESKTOP, PHONE, PLAYGROUND, PageTest

MARKUP = "</textarea><img/src=x/onerror=alert(1)>"


class PlaygroundTest(PageTest):
    def wait_for_text(self, selector, text):
        """On a slow machine, the picture waits for the typing to pause."""
        self.js(
            "for (let i = 0; i < 400 && !texts(args[0]).join(' ').includes(args[1]); i++) await sleep(25)",
            selector,
            text,
        )
        self.assertIn(text, self.shown(selector))

    def count(self):
        return self.js("return lookAtMap().facts.count")

    def test_it_is_one_small_file_that_loads_nothing(self):
        self.assertLessEqual(PLAYGROUND.stat().st_size, 1_500_000)
        self.open_playground()
        self.assertEqual(self.js("return performance.getEntriesByType('resource').length"), 0)

    def test_the_picture_follows_the_typing_and_outlasts_an_error(self):
        self.browser.resize(*PHONE)
        self.open_playground()
        self.assertEqual(self.texts(".note.warning"), ["a[3] overwritten: 4 becomes 9"])
        self.js(
            "const [area] = all('#statements'); area.focus(); area.selectionStart = area.selectionEnd = 36"
        )
        self.browser.type(BACKSPACE + "4")
        self.wait_for_text(".note.warning", "a[4] overwritten: 5 becomes 9")
        self.browser.type("+oops")
        self.wait_for_text("#statements-error", "Line 2, column 12: undefined: oops")
        self.assertEqual(self.texts(".editor mark"), ["oops"])
        self.assertEqual(self.texts(".note.warning"), ["a[4] overwritten: 5 becomes 9"])

    def test_the_statement_being_edited_comes_on_to_the_screen(self):
        for size in PHONE, DESKTOP:
            self.browser.resize(*size)
            self.open_playground(statements="a := []int{1, 2}" + "; a[0]++" * 12)
            self.js("const [area] = all('#statements'); area.focus(); area.selectionStart = 999")
            self.browser.type(";a[1]=7")
            self.wait_for_text(".step:last-child .written", "7")
            self.assertTrue(self.js("return isClear(all('.step:last-child')[0])"))

    def test_working_the_controls_does_not_scroll_or_hide_the_focus(self):
        self.open_playground(view="map", do="put 0:400")
        self.js("scrollTo(0, 700); all('#key')[0].focus({ preventScroll: true })")
        self.browser.type("12" + TAB + TAB)
        self.assertEqual(self.js("return [document.activeElement.id, scrollY]"), ["get", 700])
        self.js(
            """scrollBy(0, all("#find")[0].getBoundingClientRect().top - 40);
               all("#timeline input")[0].focus({ preventScroll: true })"""
        )
        self.browser.type(TAB)
        self.assertTrue(self.js("return isClear(all('#find:focus')[0])"))

    def test_a_bad_field_is_marked_and_named(self):
        self.open_playground(view="growth", size="big")
        self.assertRegex(self.shown("#growth-error"), '^Element size, in bytes: "big" is not')
        marked = "return all('[aria-invalid=true]').map((field) => field.id)"
        self.assertEqual(self.js(marked), ["size"])
        self.type_into("#size", "7")
        self.wait_for_text(".subject", "of 7 bytes")
        self.assertEqual((self.js(marked), self.shown("#growth-error")), ([], ""))

    def test_a_huge_text_is_cut_and_refused(self):
        self.open_playground(statements="a := 1\n" * 50000)
        self.assertIn("longer than 16384 bytes", self.shown("#statements-error"))
        self.assertLessEqual(self.js("return all('#statements')[0].value.length"), 20000)
        self.press("string-tab")
        self.type_into("#literal", "")
        self.js("document.execCommand('insertText', false, '\u4e16'.repeat(1e6))")
        self.wait_for_text("#literal-error", "at most 131072 bytes")
        self.assertLessEqual(self.js("return all('#literal')[0].value.length"), 140000)

    def test_an_error_is_placed_by_characters(self):
        self.open_playground(view="string", literal='"\u4e16\U0001f600\\q"')
        self.assertEqual(self.texts(".editor mark"), ["q"])
        self.assertIn("Line 1, column 5: unknown escape", self.shown("#literal-error"))
        self.type_into("#literal", r'"a\xff"')
        self.wait_for_text(".byte", "61 ff")
        self.assertEqual(self.shown("#literal-error"), "")

    def test_the_map_by_keyboard_alone(self):
        self.browser.resize(*PHONE)
        self.open_playground()

        def tab_to(name):
            for _ in range(40):
                if self.js("return document.activeElement.id") == name:
                    return
                self.browser.type(TAB)
            self.fail(f"Tab does not reach {name}")

        tab_to("map-tab")
        self.browser.type(ENTER)
        tab_to("key")
        self.browser.type("0:20" + ENTER + "33 7" + ENTER)
        for name, title, count in (
            ("get", "The key is found, with the value 7", "21"),
            ("delete", "A slot of chain", "19"),
            ("loop-step", "The loop yields", "19"),
            ("undo", "A loop begins", "19"),
            ("redo", "The loop yields", "19"),
            ("clear", "An empty map", "0"),
        ):
            tab_to(name)
            self.browser.type(ENTER)
            self.assertIn(title, self.shown("#title"))
            self.assertEqual(
                (self.count(), self.js("return document.activeElement.id")), (count, name)
            )
        self.press("redo")
        self.browser.type(LEFT)
        self.assertEqual(self.count(), "19")

    def test_a_refused_action_changes_nothing(self):
        self.open_playground(view="map", do="put 1")
        self.type_into("#key", "ant" + ENTER)
        self.assertIn('"ant" is not a whole number', self.shown("#map-error"))
        self.assertEqual((self.count(), parse_qs(self.address())["do"]), ("1", ["put 1"]))

    def test_each_type_of_key_keeps_its_actions(self):
        self.open_playground(view="map", window=5, do="put 0:9")
        choose = "const [s] = all('#keys'); s.value = args[0]; s.dispatchEvent(new Event('change'))"
        self.js(choose, "string")
        self.type_into("#key", 'ant "a b"' + ENTER)
        self.assertEqual(sorted(self.texts("#board .slot span")), ["a b", "ant"])
        self.js(choose, "int")
        self.assertEqual(sorted(self.texts("#board .slot span")), list("45678"))

    def test_the_address_holds_the_whole_state(self):
        self.open_playground()
        self.type_into("#statements", "s := make([]int, 2) // 100% & #1+" + ENTER + "s[1]++")
        self.press("growth-tab")
        self.type_into("#cap", "33")
        self.wait_for_text(".subject", "from cap 33")
        self.type_into("#rules button", ENTER)
        self.press("map-tab")
        self.type_into("#seed", "77")
        self.type_into("#key", "0:30" + ENTER)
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

    def test_each_lesson_opens_on_what_it_is_about(self):
        self.open_playground()
        for name, selector, text in (
            ("overwrite", ".note", "overwritten"),
            ("capacities", "#compared", "17 target 16"),
            ("overflow", "#title", "An overflow bucket appears"),
            ("doubling", "#title", "splits into X and Y"),
            ("same-size", "#title", "Same-size growth begins"),
            ("loop", "#detail", "That makes 4 entries"),
            ("runes", ".glyph", "U+0301"),
        ):
            with self.subTest(name):
                self.js("all(args[0])[0].click()", f"[data-lesson={name}]")
                self.browser.wait_for(f"location.hash.includes('lesson={name}')")
                self.assertIn(text, self.shown(selector))
                self.assertIn("In real Go.", self.shown("#lesson"))
        self.js("history.back()")
        self.wait_for_text("#lesson h2", "A loop over")

    def test_the_map_lessons_can_be_followed(self):
        self.open_playground(open="overflow")
        self.type_into("#key", self.shown(".stage .chosen span"))
        self.press("get")
        self.assertIn("reads 2 buckets", self.shown("#detail"))

        self.open_playground(open="doubling")
        frames = [frame for frame in self.js("return everyFrame()") if frame["facts"]["B"] == "5"]
        self.assertIn("Nothing moves yet", frames[0]["detail"])
        self.assertEqual(
            [(f["title"], f["facts"]["evacuated"]) for f in frames if f["threads"]],
            [(f"Old chain {i} splits into X and Y", f"{i + 1} of 16") for i in range(16)],
        )

        self.open_playground(open="same-size")
        titles = self.js("return [1, 2, 3, 4, 5].map(() => (press('next'), lookAtMap().title))")
        self.assertIn("is packed", " ".join(titles))

    def test_input_past_a_limit_gets_the_message_of_the_command(self):
        for state, args in (
            ({"statements": "a := make([]int, 70000)"}, ["slice", "a := make([]int, 70000)"]),
            ({"statements": "a := " + "(" * 5000}, ["slice", "a := " + "(" * 5000]),
            ({"statements": "\n" * 20000}, ["slice", "\n" * 20000]),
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
                "index 5000000000 is out of range",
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
        self.assertEqual(self.texts(".step:last-child .written"), ["68"])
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
