"""The playground's lessons."""

from page import PageTest


class LessonsTest(PageTest):
    def open_lesson(self, name):
        self.js("all(args[0])[0].click()", f"[data-lesson={name}]")
        self.browser.wait_for(f"location.hash.includes('lesson={name}')")

    def test_each_lesson_opens_on_what_it_is_about(self):
        self.open_playground()
        for name, selector, text in (
            ("overwrite", ".note", "overwritten"),
            ("argument", ".frame h3", "grow, at line 7"),
            ("experiment", ".rises td", "9 14 27 53 105"),
            ("capacities", "#compared", "17 target 16"),
            ("overflow", "#title", "An overflow bucket appears"),
            ("doubling", "#title", "splits into X and Y"),
            ("same-size", "#title", "Same-size growth begins"),
            ("loop", "#detail", "That makes 4 entries"),
            ("runes", ".glyph", "U+0301"),
        ):
            with self.subTest(name):
                self.open_lesson(name)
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

    def test_the_program_lessons_can_be_followed(self):
        self.open_playground(open="argument")
        self.press("run-last")
        self.assertIn("main: [100 0 0] [100 0 0 4]", self.shown("#output"))
        program = self.js("return all('#statements')[0].value")
        self.paste("#statements", program.replace("3, 4", "3, 3"))
        self.wait_for_text("#output", "main: [0 0 0] [0 0 0]")

    def test_a_lesson_leaves_what_was_typed(self):
        typed = {"statements": "x := 1", "literal": '"mine"', "size": "3", "seed": "9"}
        values = "return args.map((id) => document.getElementById(id).value)"
        self.open_playground(do="put 4=5", **typed)
        self.open_lesson("doubling")
        self.open_lesson("loop")
        self.press("slice-tab", "string-tab", "growth-tab", "map-tab")
        self.assertEqual(self.js(values, *typed), [*typed.values()][:3] + ["1"])
        self.press("restore")
        self.assertEqual(self.js(values, *typed), [*typed.values()])
        self.assertEqual((self.entries(), self.texts("#lesson")), ({"4": "5"}, []))

    def test_each_picture_is_on_the_first_screen(self):
        self.open_playground()
        for name in self.js("return all('#lessons a').map((a) => a.dataset.lesson)"):
            with self.subTest(name):
                self.open_lesson(name)
                bottom = "return all('.array, .stage, .rune, .charts svg')[0].getBoundingClientRect().bottom"
                self.assertLess(self.js(bottom), self.js("return innerHeight"))
