"""Drives each page in Chromium, by a script added to its end."""

import json
import re
import unittest
from urllib.parse import unquote

from browser import open_page
from command import AWKWARD_KEYS, CommandTest

WATCH = """<script>
const problems = [];
window.alert = () => problems.push("alert");
addEventListener("error", (event) => problems.push(event.message));
addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));
</script>"""

PROBE = """<script>
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const press = (id) => document.getElementById(id).click();
const look = () => ({
  step: texts("#position")[0], title: texts("#focus h2")[0], count: texts("#facts dd")[0],
  keys: texts("#board .chain:not(.spent) .slot span"), threads: all(".stage path").length,
  stage: all(".stage .chain").map((chain) => all(".slot", chain).map((slot) => slot.textContent)),
});
(async () => { %s })().catch((error) => problems.push(error.stack)).then((result) => {
  document.title = encodeURIComponent(JSON.stringify({ problems, result }));
});
</script>"""

EVERY_FRAME = """
const seen = [];
press("first");
do { seen.push(look()); press("next"); } while (look().step !== seen[0].step);
return seen;
"""


class PagesTest(CommandTest):
    def probe(self, script, *args, stdin=b"", fragment=""):
        page = self.text(*args, "--format=html", stdin=stdin)
        self.assertNotRegex(page, r"<link|@import|url\(|<script[^>]* src")
        path = self.folder / "page.html"
        path.write_text(
            page.replace("<title>", WATCH + "<title>").replace("</body>", PROBE % script)
        )
        dom = open_page(path.as_uri() + fragment, "--virtual-time-budget=20000", "--dump-dom")
        report = json.loads(unquote(re.search("<title>(.*?)</title>", dom)[1]))
        self.assertEqual(report["problems"], [])
        return report["result"]

    def test_stepping_shows_overflow_and_every_split(self):
        frames = self.probe(
            EVERY_FRAME, "map", "--range=110", "--seed=1", "--delete=5", "--delete=5"
        )
        splits = [frame for frame in frames if "splits into X and Y" in frame["title"]]
        self.assertEqual(len(splits), 1 + 2 + 4 + 8 + 16)
        for frame in splits:
            old, x, y = frame["stage"]
            self.assertEqual(sorted(filter(None, old)), sorted(filter(None, x + y)))
            self.assertEqual(frame["threads"], len(list(filter(None, old))))
            for slot, entry in enumerate(old[:8]):
                self.assertTrue(not entry or entry in (x[slot], y[slot]))
        for frame in frames[:-2]:
            self.assertEqual(
                set(frame["keys"]), set(map(str, range(int(frame["count"])))), frame["step"]
            )
        appeared = [frame for frame in frames if "An overflow bucket appears" in frame["title"]]
        self.assertTrue(appeared and all(len(frame["stage"][0]) >= 16 for frame in appeared))
        self.assertRegex(frames[-2]["title"], r"delete\(m, 5\)A slot of chain \d+ is freed")
        self.assertIn("The key is absent", frames[-1]["title"])
        self.assertEqual(len(frames[-1]["keys"]), 109)

    def test_churn_shows_same_size_growth(self):
        frames = self.probe(EVERY_FRAME, "map", "--range=269", "--window=26", "--seed=1")
        titles = "\n".join(frame["title"] for frame in frames)
        self.assertIn("Same-size growth begins", titles)
        self.assertIn("Old chain 3 is packed in place", titles)
        self.assertEqual(sorted(frames[-1]["keys"]), [str(key) for key in range(243, 269)])

    def test_the_controls(self):
        script = """
        const steps = [look().step], note = () => steps.push(look().step.split(" ")[1]);
        press("back"); note();
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })); note();
        press("first"); press("event"); note();
        const input = all("input")[0];
        input.value = 3; input.dispatchEvent(new Event("input")); note();
        press("play"); await new Promise((done) => setTimeout(done, 15000)); note();
        return [steps, texts("#play")[0], texts("#differences")[0]];
        """
        steps, button, differences = self.probe(
            script, "map", "--range=16", "--seed=1", fragment="#15.2"
        )
        self.assertEqual(
            (steps, button), (["step 15.2 of 16", "15.1", "15.2", "9.1", "3", "16"], "Play")
        )
        self.assertIn("differs from Go's", differences)

    def test_keys_stay_text(self):
        script = "return [look().keys, all('img').length]"
        keys, images = self.probe(script, "map", stdin=b"\n".join(AWKWARD_KEYS))
        self.assertEqual((len(keys), images), (len(AWKWARD_KEYS), 0))
        self.assertLessEqual(
            {AWKWARD_KEYS[0].decode(), AWKWARD_KEYS[2].decode(), r"\xff\xc3("}, set(keys)
        )

    def test_a_huge_map_says_where_it_is_cut(self):
        script = "const shown = texts('main')[0]; press('back'); return [shown, look().count]"
        shown, count = self.probe(script, "map", "--range=53300")
        self.assertIn("Cut at 256 buckets", shown)
        self.assertIn("The steps are cut at 512 operations", shown)
        self.assertEqual(count, "512")

    def test_an_empty_map(self):
        self.assertEqual(len(self.probe(EVERY_FRAME, "map")), 1)

    def test_growth(self):
        script = """
        all("#rules button")[0].click();
        return [all("svg").map((chart) => all(".series", chart).length), texts("td:nth-child(3)"),
                texts("main")[0], all("main")[0].innerHTML.includes("NaN")];
        """
        series, caps, shown, nan = self.probe(script, "growth", "--to=1500")
        self.assertEqual((series, caps[-2:], nan), ([3, 3, 2, 2], ["1,280", "1,696"], False))
        self.assertIn("1,023 aims for 2,046, but one of 1,024 for only 1,280", shown)
        self.assertEqual(self.probe(script, "growth", "--to=1")[1::2], [["1"], False])

    def test_slice(self):
        script = """
        const edges = (node) => [node.getBoundingClientRect().left, node.getBoundingClientRect().right];
        return [texts(".warning"), texts(".written"), all("section:last-child .element").map(edges),
                all("section:last-child .len").map(edges)];
        """
        source = "a := []int{1,2,3,4,5}; b := a[1:3]; b = append(b, /*</script>*/ 9007199254740993)"
        warnings, written, cells, bars = self.probe(script, "slice", source)
        self.assertEqual(warnings, ["a[3] overwritten: 4 becomes 9007199254740993"])
        self.assertEqual(written, ["9007199254740993"])
        self.assertEqual(bars, [[cells[0][0], cells[4][1]], [cells[1][0], cells[3][1]]])

    def test_string(self):
        script = "return [texts('.byte'), texts('.invalid .glyph'), texts('h2')]"
        self.assertEqual(
            self.probe(script, "string", r'"<b>\xff"'),
            [["3c", "62", "3e", "ff"], [r"\xffinvalid"], [r'"<b>\xff"']],
        )


unittest.main()
