"""Links that release 0.2 wrote must open whole. Each address here was copied from its page."""

from page import PageTest

FIELDS = "return args.map((id) => document.getElementById(id).value)"


def own_values(*keys):
    return {str(key): str(key) for key in keys}


class LinksTest(PageTest):
    def open_link(self, address):
        self.open_playground(address)
        self.assertEqual(self.shown("[role=alert], [role=status]").strip(), "")

    def test_maps(self):
        for address, position, entries in (
            (
                "view=map&do=put+7%3A21&do=put+1%2C024&do=delete+8%3A10",
                "18 of 18",
                own_values(1, 7, *range(10, 21), 24),
            ),
            (
                "view=map&keys=string&do=put+a%2Cb+ant%3A3+x%3D1+%22two+words%22+said%2C&step=4&find=two",
                "4 of 5",
                {"a,b": "1", "ant:3": "2", "x=1": "3", "two words": "4"},
            ),
            (
                "view=map&seed=77&hint=20&do=put+0%3A30&do=range&do=next&do=next&do=get+0%3A30",
                "63 of 63",
                own_values(*range(30)),
            ),
            (
                "view=map&lesson=overflow&do=put+0%3A26&step=26",
                "26 of 26",
                own_values(*range(26)),
            ),
            (
                "view=map&lesson=doubling&seed=2&do=put+0%3A110&step=106.5",
                "106.5 of 110",
                own_values(*range(105)),
            ),
            (
                "view=map&lesson=same-size&window=26&do=put+0%3A260&step=146",
                "146 of 494",
                own_values(*range(60, 86)),
            ),
            (
                "view=map&lesson=loop&do=put+0%3A12&do=range&do=next+4",
                "17 of 17",
                own_values(*range(12)),
            ),
        ):
            with self.subTest(address):
                self.open_link(address)
                self.assertEqual(self.shown("#position"), f"step {position}")
                self.assertEqual(self.entries(), entries)
                self.assertEqual(len(self.texts("#lesson")), "lesson" in address)

    def test_an_old_run_of_keys_is_listed_as_it_is_typed_now(self):
        self.open_link("view=map&do=put+7%3A21")
        self.assertEqual(self.shown("#actions"), "put 7..20")

    def test_keep_latest_has_all_its_puts_and_keeps_the_right_keys(self):
        self.open_link("view=map&window=3&do=put+10+20+30+40+50+60")
        self.assertEqual(self.shown("#actions"), "put 10 20 30 40 50 60")
        self.assertEqual(self.entries(), own_values(40, 50, 60))

    def test_a_lesson_whose_seed_no_longer_shows_its_subject_offers_another(self):
        for seed in range(1, 100):
            if not self.json("map", "--range=26", f"--seed={seed}")["overflow_buckets"]:
                break
        self.open_link(f"view=map&lesson=overflow&seed={seed}&do=put+0%3A26&step=26")
        self.js("all('#lesson a')[0].click()")
        self.wait_for_text("#title", "An overflow bucket appears")
        self.assertEqual(self.texts("#lesson a"), [])

    def test_the_other_lessons(self):
        for address, selector, text in (
            ("lesson=overwrite", ".note.warning", "a[3] overwritten: 4 becomes 9"),
            ("view=growth&lesson=capacities&size=100&to=2000", ".facts dd", "1.18 13 564,704"),
            (
                "view=string&lesson=runes&literal=%22%C3%A9+e%5Cu0301+%E2%82%AC+%F0%9F%98%80+%5Cxff%22",
                ".facts dd",
                " 17 10 ",
            ),
        ):
            with self.subTest(address):
                self.open_link(address)
                self.assertIn(text, self.shown(selector))
                self.assertIn("Try it.", self.shown("#lesson"))

    def test_every_tab_at_once(self):
        self.open_link(
            "statements=m+%3A%3D+map%5Bstring%5Dint%7B%22a%22%3A+1%7D%0Avar+s+%5B%5Dint%0Av+%3A%3D+"
            "%5B...%5Dint%7B1%2C+2%2C+3%7D%0As+%3D+append%28s%2C+v%5B1%3A%5D...%29%3B+m%5B%22b%22%5D"
            "%2B%2B%0Ax+%3A%3D+len%28s%29&literal=%60a%26b%60&size=24&cap=3&to=900&rule=1.17"
        )
        self.assertEqual(
            self.texts(".variables .text"), ['map["a":1 "b":1]', "[2 3]", "[1 2 3]", "2"]
        )
        self.assertIn("to a new array of cap 2", self.shown(".nearby"))
        self.press("string-tab", "growth-tab")
        self.assertEqual(
            self.js(FIELDS, "literal", "size", "cap", "to"), ["`a&b`", "24", "3", "900"]
        )
        self.assertEqual(self.texts("#rules [aria-pressed=true]"), ["1.17"])
