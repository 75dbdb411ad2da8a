"""The playground's Maps tab, as a user works it."""

from urllib.parse import parse_qs

from browser import ENTER, LEFT, TAB
from page import DESKTOP, PHONE, PageTest


class MapPaneTest(PageTest):
    def test_working_the_controls_does_not_scroll_or_hide_the_focus(self):
        self.open_playground(view="map", do="put 0:400")
        self.js("scrollTo(0, 700); all('#key')[0].focus({ preventScroll: true })")
        self.browser.type("12" + TAB + TAB)
        self.assertEqual(self.js("return [document.activeElement.id, scrollY]"), ["get", 700])
        self.js(
            """scrollBy(0, all("#find")[0].getBoundingClientRect().top - 40);
               all("#window")[0].focus({ preventScroll: true })"""
        )
        self.browser.type(TAB)
        self.assertTrue(self.is_in_sight("#find:focus"))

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
        self.browser.type("0..19" + ENTER + "33 7" + ENTER)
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

    def act(self, button, keys):
        self.paste("#key", keys)
        self.press(button)

    def test_keep_latest_keeps_the_latest(self):
        self.open_playground(view="map", window=3)
        self.act("put", "10 20 30 40 50 60")
        self.assertEqual(set(self.entries()), {"40", "50", "60"})

    def test_integers_as_people_write_them(self):
        self.open_playground(view="map")
        for text, entries in (
            ("7:21", {7: 21}),
            ("7: 21, 8 = -1", {7: 21, 8: -1}),
            ("map[1:3 2:6]", {1: 3, 2: 6}),
            ("{1: 1,024, -2: 0}", {1: 1024, -2: 0}),
            ("1:10,200:3", {1: 10, 200: 3}),
            ("3..5:0 9", {3: 0, 4: 0, 5: 0, 9: 9}),
            ("1,024\u00a02,048 ", {1024: 1024, 2048: 2048}),
            ("1,2,3 100,200", {n: n for n in (1, 2, 3, 100, 200)}),
        ):
            with self.subTest(text):
                self.act("put", text)
                self.assertEqual(self.entries(), {str(k): str(v) for k, v in entries.items()})
                self.act("delete", text)
                self.assertEqual(self.entries(), {})

    def test_a_value_is_replaced_and_found(self):
        self.open_playground(view="map", do="put 7")
        self.act("put", "7:21")
        self.assertIn("changes from 7 to 21", self.shown("#detail"))
        self.press("get")
        self.assertEqual(self.shown("#title"), "The key is found, with the value 21")
        self.assertEqual(self.shown("#actions"), "put 7; put 7:21; get 7")

    def test_strings_as_people_write_them(self):
        self.open_playground(view="map")
        for text, keys in (
            ('"Hello," she said, "it\'s me."', "Hello she said it's me".split()),
            ('"Well, then," said Al', "Well then said Al".split()),
            ("\u201cNo\u201d\u2014a 5\" nail (or 1,000).", "No a 5 nail or 1,000".split()),
            ('"open at 10:30', ["open", "at", "10:30"]),
            ("ant,bee, cat\u00a0dog", "ant bee cat dog".split()),
            (r'"a, b" `c\d` "\x41" "!"', ["a, b", r"c\\d", "A", "!"]),
        ):
            with self.subTest(text):
                self.act("put", text)
                self.assertCountEqual(self.entries(), keys)
                self.press("clear")
        self.act("put", '"ant":3  bee: 4, "a:b"')
        self.assertEqual(self.entries(), {"ant": "3", "bee": "4", "a:b": "3"})
        self.act("put", '"ant": "six legs"')
        self.assertIn("A value here is an integer", self.shown("#map-error"))

    def test_each_action_is_done_at_the_step_shown(self):
        self.open_playground(view="map", do=["put 0:8", "delete 0:8"], step=3)
        self.act("get", "2")
        self.assertEqual(self.step(), "4")
        self.assertEqual(self.shown("#title"), "The key is found, with the value 2")
        self.act("get", "5")
        self.assertEqual(self.shown("#title"), "The key is absent")
        self.press(*["loop-step"] * 4)
        self.assertCountEqual(self.shown(".loop code").split(", "), "012")
        self.assertEqual(self.shown("#title"), "The loop has ended")
        self.act("put", "50")
        self.act("delete", "1")
        self.assertEqual(set(self.entries()), {"0", "2", "50"})
        self.press("undo")
        self.assertEqual(set(self.entries()), {"0", "1", "2", "50"})
        self.press("last")
        self.assertEqual(set(self.entries()), {"50"})

    def test_a_lookup_at_an_earlier_step_allows_for_keep_latest(self):
        self.open_playground(view="map", window=2, do="put 10 20 30 40 50", step=4)
        self.assertEqual(set(self.entries()), {"20", "30"})
        self.act("get", "20")
        self.assertIn("is found", self.shown("#title"))

    def test_a_result_comes_on_to_the_screen(self):
        self.browser.resize(*PHONE)
        for scrolled in 0, 1500:
            self.open_playground(open="doubling")
            self.js("scrollTo(0, args[0])", scrolled)
            self.act("get", "999")
            self.assertTrue(self.is_in_sight("#title") and self.is_in_sight(".hash"))

    def test_find_a_key_scrolls_to_its_slot_and_gives_its_tophash(self):
        for size in PHONE, DESKTOP:
            self.browser.resize(*size)
            self.open_playground(view="map", do="put 0:400")
            for key in self.js("return [-1, 0].map((i) => texts('#board .slot span').at(i))"):
                self.paste("#find", key)
                self.assertEqual(self.texts(".found span"), [key])
                self.assertTrue(self.is_in_sight(".found") and self.is_in_sight("#results li"))
                self.assertIn(f"with the tophash {self.shown('.found i')}", self.shown("#results"))

    def test_find_a_key_finds_a_long_one(self):
        keys = [f"{'x' * 3000}{middle}{'x' * 3000}" for middle in ("one", "two")]
        self.open_playground(view="map", keys="string", do=f"put {' '.join(keys)}")
        for text in keys[1], f'"{keys[1]}"', "xtwo":
            self.paste("#find", text)
            self.assertEqual(self.texts(".found b"), ["2"])
