"""Everything fits the screen and can be read, on a phone and on a desktop."""

from browser import Chromium
from page import DESKTOP, PHONE, PageTest

URLS = b"".join(b"https://example.org/articles/%d/comments\n" % (i * 1001) for i in range(30))
LONG_ARRAY = "a := make([]int, 100, 300); a_name_as_long_as_a_name_can_be := a[90:]; a[3] = -1000000007 * 1000000007"


class LayoutTest(PageTest):
    def check(self):
        for size in PHONE, DESKTOP:
            self.browser.resize(*size)
            faults = self.js("return [innerWidth, overflowing(), overlapping()]")
            self.assertEqual(faults, [size[0], [], []])
        self.assertEqual(self.js("return faintTexts()"), [])
        if isinstance(self.browser, Chromium):
            self.browser.emulate(
                "setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}]
            )
            faint = self.js("return faintTexts()")
            self.browser.emulate("setEmulatedMedia", features=[])
            self.assertEqual(faint, [])

    def test_the_command_pages(self):
        self.open_page("map", stdin=URLS)
        self.check()
        self.press("first", "event", "next")
        self.assertIn("splits", self.shown("#title"))
        self.check()
        for args in (
            ("map", "--range=30", "--delete=3"),
            ("slice", LONG_ARRAY),
            ("growth", "--cap=100"),
            ("string", r'"\u4e16\xff\U000e0001"'),
        ):
            with self.subTest(args):
                self.open_page(*args)
                self.check()

    def test_every_lesson(self):
        self.open_playground()
        for link in self.js("return all('#lessons a').map((a) => a.hash)"):
            with self.subTest(link):
                self.open_playground(link[1:])
                self.check()

    def test_no_thread_of_a_split_touches_another_slot(self):
        self.open_playground(open="doubling")
        for size in PHONE, (800, 800), DESKTOP:
            self.browser.resize(*size)
            self.press("next", "back")
            keys = self.texts(".stage .source span")
            self.assertGreater(len(keys), 8)
            self.assertEqual(self.js("return keysAlongThreads()"), [[key, key] for key in keys])

    def test_a_lookup_and_an_error(self):
        self.open_playground(
            view="map", do=["put 199999990:200000000", "get 199999995"], find="199999991"
        )
        self.check()
        self.open_playground(statements="a := " + "x" * 300)
        self.check()
