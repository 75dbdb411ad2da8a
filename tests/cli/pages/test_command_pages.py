"""The pages of `--format html`."""

import re

from browser import ENTER, LEFT, RIGHT
from command import AWKWARD_KEYS
from page import PageTest


class MapPageTest(PageTest):
    def test_stepping_stops_at_each_end(self):
        self.open_page("map", "--range=16", "--seed=1")
        for buttons, step in (
            ("", "16"),
            ("next", "16"),
            ("event", "16"),
            ("back", "15"),
            ("first back", "0"),
            ("last", "16"),
        ):
            self.press(*buttons.split())
            self.assertEqual(self.step(), step)
        self.press("first", "event", "next")
        self.assertEqual((self.step(), self.address()), ("9.1", "9.1"))
        self.js(
            "const [s] = all('#timeline input'); s.value = 3; s.dispatchEvent(new Event('input'))"
        )
        self.assertEqual(self.step(), "3")

    def test_the_address_follows_play(self):
        self.open_page("map", "--range=8", address="1")
        seen = self.js(
            """
            press("play");
            const seen = [];
            while (seen.length < 2000 && texts("#play")[0] === "Pause") {
              await sleep(20);
              seen.push(location.hash);
            }
            return [...new Set(seen)];"""
        )
        self.assertGreater(len(seen), 2)
        self.assertEqual((self.step(), self.address()), ("8", "8"))

    def test_many_quick_steps_leave_the_address_right(self):
        self.open_page("map", "--range=4")
        self.js("for (let i = 0; i < 600; i++) press(i % 2 ? 'back' : 'last')")
        self.assertEqual(self.address(), "3")

    def test_an_address_that_names_no_step_says_so(self):
        self.open_page("map", "--range=16", address="9.7")
        self.assertIn('no step "9.7": the steps run from 0 to 16', self.shown("#notice"))
        self.js(
            "location.hash = '9.1'; await new Promise((done) => addEventListener('hashchange', done))"
        )
        self.assertEqual((self.step(), self.shown("#notice")), ("9.1", ""))

    def test_arrows_step_and_do_nothing_else(self):
        self.open_page("map", "--range=300", address="250")
        self.js(
            """scrollTo(0, 700); window.scrolling = [];
                   addEventListener("keydown", (e) => window.scrolling.push(!e.defaultPrevented))"""
        )
        self.browser.type(RIGHT + RIGHT + LEFT)
        self.assertEqual((self.step(), self.js("return window.scrolling")), ("251", [False] * 3))
        top, scrolled = self.js("return [all('#controls')[0].getBoundingClientRect().top, scrollY]")
        self.assertTrue(abs(top) < 1 and scrolled > 300, (top, scrolled))
        self.type_into("#find", "12" + LEFT)
        self.assertEqual(self.step(), "251")

    def test_keys_that_begin_alike_are_told_apart(self):
        base = "https://example.org/a/long/path/that/every/key/shares/"
        keys = [f"{base}{i}" for i in range(20)]
        keys += [f"{base}{i}{'/x' * 9}/{j}/index.html" for i in "ab" for j in "12"]
        keys += [f"{'y' * 600}{i}{'y' * 600}" for i in range(3)]
        self.open_page("map", "--seed=1", stdin="\n".join(keys).encode())
        frames = [frame for frame in self.js("return everyFrame()")[1:] if "." not in frame["step"]]
        labels = []
        for line, frame in enumerate(frames, 1):
            self.assertRegex(frame["code"], f"= {line}$")
            labels += frame["marked"]
            chain = frame["hash"][2].rpartition(" = ")[2].replace("chain ", "")
            self.assertIn(labels[-1], sum(dict(frame["board"])[chain], []))
        self.assertEqual(len(set(labels)), len(keys))
        self.assertEqual(labels[17], "\u2026shares/17")

        self.type_into("#find", "shares/17")
        chains = self.json("map", "--seed=1", stdin="\n".join(keys).encode())["buckets"]
        (home,) = [chain["index"] for chain in chains if keys[17] in chain["keys"]]
        self.assertRegex(
            self.shown("#results"), re.escape(f'"{keys[17]}": 18') + f" is in (old )?chain {home},"
        )
        self.assertEqual(self.texts(".found span"), [labels[17]])
        self.browser.type("z")
        self.assertIn("No key", self.shown("#results"))

    def test_a_key_that_was_cut_is_still_found(self):
        keys = [f"{i:03}{'x' * 5000}" for i in range(80)]
        self.open_page("map", stdin="\n".join(keys).encode())
        self.paste("#find", keys[79])
        self.assertEqual(self.texts(".found b"), ["80"])

    def test_keys_stay_text(self):
        self.open_page("map", stdin=b"\n".join(AWKWARD_KEYS))
        whole = self.js(
            "return all('#board [data-key]').map((slot) => (slot.click(), texts('#results code')[0]))"
        )
        self.assertEqual((len(set(whole)), self.texts("img")), (len(AWKWARD_KEYS), []))
        self.assertLessEqual(
            {f'"{AWKWARD_KEYS[0].decode()}": 1', '"{{data}} $PAGE %s%n": 3', r'"\xff\xc3(": 6'},
            set(whole),
        )

    def test_a_huge_map_says_where_it_is_cut(self):
        self.open_page("map", "--range=53300", "--do=get 777")
        self.assertIn("Cut at 256 buckets", self.shown("#board"))
        self.assertEqual(self.js("return lookAtMap().marked"), ["777"])
        self.press("back")
        self.assertEqual(self.shown("#title"), "52,788 operations later")
        self.press("back")
        self.assertEqual(self.js("return lookAtMap().facts.count"), "512")

    def test_an_empty_map(self):
        self.open_page("map")
        self.press("play", "event")
        self.assertEqual(
            [frame["title"] for frame in self.js("return everyFrame()")], ["An empty map"]
        )
        self.assertIn("differs from Go's", self.shown("#differences"))


class OtherPagesTest(PageTest):
    def test_growth_has_the_rules_side_by_side(self):
        args = ("growth", "--cap=100", "--to=1500")
        self.open_page(*args)
        for column, rule in enumerate(("1.17", "1.18", "1.22-pointers"), 2):
            caps = [f"{cap:,}" for cap in self.json(*args, "--rule", rule)["caps"]]
            self.assertEqual(self.texts(f"#compared td:nth-child({column}) b"), caps)
        self.assertEqual(
            self.js("return all('svg').map((c) => all('.series', c).length)"), [3, 3, 2, 2]
        )
        self.assertIn("1,023 aims for 2,046, but one of 1,024 for only 1,280", self.shown("main"))

    def test_growth_at_its_extremes(self):
        for args in (
            ["--to=1"],
            ["--elem-size=0", "--to=10000"],
            ["--elem-size=1", f"--to={2**47}"],
            ["--elem-size=1", "--cap=1"],
        ):
            self.open_page("growth", *args)
            self.assertNotRegex(
                self.js("return all('main')[0].innerHTML"), "NaN|Infinity|undefined"
            )

    def test_a_rule_button_keeps_the_focus(self):
        self.open_page("growth", "--to=1500")
        self.type_into("#rules button", ENTER)
        self.assertEqual(self.texts("[aria-pressed=true]:focus"), ["1.17"])
        self.assertEqual(
            (self.texts("#rules td:nth-child(3)")[-1], self.address()), ("1,696", "1.17")
        )

    def test_slice(self):
        self.open_page(
            "slice",
            "a := []int{1,2,3,4,5}; b := a[1:3]; b = append(b, /*</script>*/ 9007199254740993)",
        )
        self.assertEqual(self.texts(".note.warning"), ["a[3] overwritten: 4 becomes 9007199254740993"])
        self.assertEqual(self.texts(".written"), ["9007199254740993"])
        bars = self.js(
            "return all('.column').map((c) => all('.bar', c).map((bar) => bar.classList[1]))"
        )
        self.assertEqual(bars, [["len", b] for b in ("outside", "len", "len", "len", "spare")])
        self.assertIn("b ptr +1, len 3, cap 4", self.texts(".headers li"))

    def test_a_program_is_stepped_through_beside_its_text(self):
        self.open_page("slice", "a := make([]int, 3)\nfor range 2000 {\na[0]++\n}", address="3")
        self.assertEqual((self.texts(".written"), self.shown(".current")), (["1"], "a[0]++"))
        self.press("run-last")
        self.assertEqual(self.texts(".element"), ["2000", "0", "0"])
        self.press("run-back")
        self.assertRegex(self.shown("#run-position"), "step 1,000 of 4,00")

    def test_string(self):
        self.open_page("string", r'"<b>\xff"')
        self.assertEqual(
            [self.texts(selector) for selector in (".byte", ".invalid .glyph", "h2")],
            [["3c", "62", "3e", "ff"], [r"\xffinvalid"], [r'"<b>\xff"']],
        )
