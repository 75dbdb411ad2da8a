"""The playground's Programs tab, as a user works it."""

from browser import BACKSPACE, ENTER, RIGHT
from page import DESKTOP, PHONE, PageTest

CALLS = """package main

import "fmt"

func double(n int) int {
	n *= 2
	return n
}

func main() {
	for i := 1; i <= 3; i++ {
		fmt.Println("\u4e16\U0001f600", double(i))
	}
}
"""


class ProgramTest(PageTest):
    def variables(self):
        return dict(self.js("return all('.variables li').map((li) => texts('b, .text', li))"))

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
        self.assertEqual(self.texts(".listing mark"), ["oops"])
        self.assertEqual(self.texts(".note.warning"), ["a[4] overwritten: 5 becomes 9"])

    def test_stepping_through_lines_turns_and_calls(self):
        self.open_playground(statements=CALLS)
        lines = [f"\u4e16\U0001f600 {n}\n" for n in (2, 4, 6)]
        self.assertEqual(self.shown("#output"), "".join(lines))
        self.press("run-first")
        self.assertEqual(self.shown("#output"), "")
        while self.shown(".step .kind") != "turn 2":
            self.press("run-turn")
        self.assertEqual((self.variables(), self.shown("#output")), ({"i": "2"}, lines[0]))
        self.browser.type(RIGHT + RIGHT)
        self.assertEqual(self.shown(".lines .current"), "\tn *= 2")
        self.assertEqual(self.variables(), {"i": "2", "n": "4"})
        self.assertEqual(self.texts(".frame h3"), ["main, at line 12", "double, at line 6"])
        self.press("run-back", "run-back", "run-over")
        self.assertEqual((self.variables(), self.shown("#output mark")), ({"i": "2"}, lines[1]))

    def test_every_step_of_a_long_run_can_be_reached(self):
        self.open_playground(statements="n := 0\nfor range 3000 {\n\tn++\n}", at=4001)
        self.assertEqual(self.variables(), {"n": "2000"})
        self.press("run-first", "run-last", "run-back")
        self.assertEqual(self.variables(), {"n": "3000"})

    def test_a_run_without_end_is_stopped(self):
        for program in (
            "for {}",
            "func f(n int) int { return f(n+1) + 1 }\nf(0)",
            's := "x"\nfor { s += s }',
            "m := map[int]int{}\nfor i := 0; ; i++ { m[i] = i }",
        ):
            with self.subTest(program):
                self.open_playground(statements=program)
                self.assertRegex(self.shown("#statements-error"), r"^Line \d")
                self.paste("#statements", "ok := true")
                self.wait_for_text(".variables", "true")

    def test_a_panic_keeps_the_steps_before_it(self):
        self.open_playground(statements='s := []int{1}\nfmt.Println("before")\ni := 5\ns[i] = 2')
        self.assertIn("index out of range [5] with length 1", self.shown(".note.warning"))
        self.assertEqual((self.shown("#output"), self.texts(".stale")), ("before\n", []))

    def test_a_refused_paste_fades_the_picture_and_shows_its_fault(self):
        for size in PHONE, DESKTOP:
            self.browser.resize(*size)
            self.open_playground()
            self.paste("#statements", "a := 1\n" + "a++\n" * 70 + "a = oops\n" + "a++\n" * 70)
            self.wait_for_text("#statements-error", "Line 72, column 5: undefined: oops")
            for part in ".listing mark", "#statements-place":
                self.assertTrue(self.is_in_sight(part), part)
            self.assertEqual(len(self.texts(".lines > div")), 143)
            self.assertEqual(len(self.texts(".stale [inert] .step")), 1)
            self.paste("#statements", "a := 77")
            self.wait_for_text(".variables .text", "77")
            self.assertEqual(self.texts(".stale, [inert]"), [])

    def test_bars_are_told_apart_by_name(self):
        names = ["slice1", "slice2", "a_very_long_name_for_one", "a_very_long_name_for_two"]
        self.open_playground(statements="a := []int{1}\n" + "".join(f"{n} := a\n" for n in names))
        labels = self.texts(".bar")
        self.assertEqual((labels[:3], len(set(labels))), (["a", *names[:2]], 5))
        self.assertEqual(self.js("return overflowing()"), [])

    def test_a_nil_slice_has_a_len_and_a_cap(self):
        self.open_playground(statements="var s []int\ne := []int{}")
        self.assertEqual(self.texts(".header"), ["ptr nil, len 0, cap 0", "len 0, cap 0"])

    def test_a_write_far_into_an_array_is_drawn(self):
        self.open_playground(statements="s := make([]int, 2000)\ns[1024] = 7")
        self.assertEqual(self.texts(".column:has(.written) :is(.index, .element)"), ["1024", "7"])

    def test_a_first_append_speaks_of_go_1_25(self):
        self.open_playground(statements="var s []int\ns = append(s, 1)\ns = append(s, 2)", at=2)
        self.assertIn("Go 1.25 and later may give a larger capacity", self.shown(".note"))
        self.press("run-next")
        self.assertNotIn("1.25", self.shown(".note"))

    def test_all_kinds_are_drawn_together(self):
        self.open_playground(
            statements="""type T struct{ rows [][]int }
            v := [3]int{1, 2, 3}
            t := &T{[][]int{v[1:]}}
            s := "hello"
            u := s[1:3]
            m := map[string][]int{u: v[:1]}"""
        )
        bars = {bar for bar in self.texts(".bar") if bar}
        self.assertEqual(bars, {"v", "t.rows", "t.rows[0]", "s", "u", 'm["el"]'})
        self.assertEqual(self.texts(".board :is(.slot span, .slot b)"), ["el", "[1]"])

    def test_a_map_opens_into_its_buckets(self):
        self.open_playground(statements="m := map[int]int{}\nfor i := range 110 { m[i] = i * 3 }")
        self.assertEqual(self.entries(), {str(i): str(i * 3) for i in range(110)})
        self.assertIn("oldbuckets nil", self.texts(".hmap li"))
        self.press("run-split")
        self.assertEqual(self.shown("#run-title"), "The table doubles: B rises to 1")
        self.assertEqual(self.variables()["i"], "8")
        while "nevacuate 3" not in self.texts(".hmap li") or "B 5" not in self.texts(".hmap li"):
            self.press("run-split")
        self.open_playground(self.address())
        self.assertEqual(self.shown("#run-title"), "Old chain 2 splits into X and Y")
        self.assertIn("oldbuckets [16]bmap", self.texts(".hmap li"))
        self.type_into("#run-buckets-0", ENTER)
        self.assertEqual((self.texts(".board"), self.texts("button:focus")), ([], ["Buckets"]))
        self.assertIn("105: 315", self.texts(".entries .written"))
