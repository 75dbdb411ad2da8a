import os
import pty
import unittest

from command import AWKWARD_KEYS, FORMATS, CommandTest, oracle, run


def keys(document):
    return sorted(key for chain in document["buckets"] for key in chain["keys"])


class MapTest(CommandTest):
    def test_every_key_is_in_one_chain_mid_growth_too(self):
        places = set()
        for n in (0, 1, 50, 53, 106, 420, 5000):
            document = self.json("map", "--range", str(n))
            self.assertEqual((document["count"], keys(document)), (n, list(range(n))))
            old = [chain["old"] for chain in document["buckets"]]
            self.assertEqual(sum(old), document["old_chains"] - document["evacuated"])
            places.add(frozenset(old))
        self.assertIn({True, False}, places)

    def test_text_and_json_show_the_same_buckets(self):
        args = ("map", "--range", "106", "--seed", "18446744073709551615")
        shown = self.text(*args)
        for chain in self.json(*args)["buckets"]:
            for depth, bucket in enumerate(chain["buckets"]):
                label = "+" if depth else f"{'old ' * chain['old']}{chain['index']}"
                tags = " ".join(f"{tag:02x}" if tag else ".." for tag in bucket["tophash"])
                entries = "".join(f"  {key}:{key}" for key in bucket["literals"] if key)
                self.assertIn(f"\n{label:>8}  {tags}{entries}\n", shown)

    def test_only_a_seed_repeats_the_layout(self):
        layouts = [
            self.text("map", "--range", "50", *seed)
            for seed in ((), (), ("--seed=1",), ("--seed=2",))
        ]
        self.assertEqual(len(set(layouts)), 4)

    def test_the_trace_and_hints_agree_with_go(self):
        rows = oracle("mapshape.tsv")
        rises = [
            (int(r["n"]), int(r["B"]))
            for r in rows
            if r["kind"] != "hint" and 0 < int(r["B"]) <= 14
        ]
        self.assertEqual(len(rises), 14)
        args = ("map", "--range", str(rises[-1][0]), "--trace", "--limit", "1")
        self.assertEqual([(r["count"], r["B"]) for r in self.json(*args)["trace"]], rises)
        self.assertTrue(self.text(*args).endswith("".join(f"{n:12}  {b:2}\n" for n, b in rises)))
        hinted = self.json("map", "--range", "100", "--hint", "100")
        self.assertEqual((hinted["B"], hinted["trace"]), (4, []))

    def test_progress_goes_only_to_a_terminal(self):
        args = ("map", "--range", "0", "--delete", "0:1100000", "--trace")
        self.assertIn("B never rose", self.text(*args))
        screen, terminal = pty.openpty()
        self.assertEqual(run(*args, stderr=terminal).returncode, 0)
        self.assertIn(b"1048576 operations", os.read(screen, 1000))
        os.close(screen)
        os.close(terminal)

    def test_deletions(self):
        gone = self.folder / "gone"
        gone.write_text("1\n8\n")
        document = self.json(
            "map", "--range=10", "--delete=3:7", "--delete=0", "--delete=99", "--delete-from", gone
        )
        self.assertEqual(keys(document), [2, 7, 9])
        document = self.json("map", "--delete=3:7", "--delete-from", gone, stdin=b"1\n2\n3:7\n")
        self.assertEqual(keys(document), ["2"])
        self.assertEqual(keys(self.json("map", "--range=500", "--window=3")), [497, 498, 499])

    def test_files_as_people_save_them(self):
        for data in (
            b"a\nb c\na\n",
            b"a\r\nb c\r\n",
            b"a\rb c\r",
            b"\xef\xbb\xbfa\nb c",
            b"\n\r\na\n\nb c\n\n",
        ):
            (self.folder / "keys").write_bytes(data)
            self.assertEqual(keys(self.json("map", self.folder / "keys")), ["a", "b c"])
        shown = self.text("map", "-", stdin=b"a\r\n\r\nb\r\na\r\n")
        self.assertIn('  "a":1  "b":3\n', shown)
        for text in ("", "\u4e16\n", "\u4e0a\n\u4e0b\n", "\u0a05\u0a06", "\u4e16" * 100_000):
            for encoding in ("utf-16-le", "utf-16-be"):
                self.refused("is UTF-16", "map", stdin=("\ufeff" + text).encode(encoding))
        self.assertEqual(keys(self.json("map", stdin=b"\xff\xfe\n")), ["\\xff\\xfe"])

    def test_space_around_keys_is_kept_with_one_warning(self):
        result = run("map", stdin=b"a\na \n\t\n")
        self.assertIn(b'  "a":1  "a ":2  "\\t":3\n', result.stdout)
        self.assertRegex(
            result.stderr, b"^gobits: warning: standard input, line 2: white space[^\n]*\n$"
        )

    def test_bad_files(self):
        self.refused('none": No such file', "map", self.folder / "none")
        self.refused("Is a directory", "map", self.folder)
        self.refused("line 2: a key has at most 65536 bytes", "map", stdin=b"a\n" + b"x" * 65537)
        self.refused(
            'line 2: "x" is not a whole number',
            "map",
            "--range=5",
            "--delete-from=-",
            stdin=b"1\nx\n",
        )

    def test_keys_stay_text(self):
        lines = b"\n".join(AWKWARD_KEYS)
        expected = [key.decode(errors="backslashreplace") for key in AWKWARD_KEYS]
        self.assertEqual(keys(self.json("map", stdin=lines)), sorted(expected))
        self.assertIn(r'"\x1b[2J\x7f\a"', self.text("map", stdin=lines))
        page, empty = (self.text("map", "--format=html", stdin=data) for data in (lines, b""))
        self.assertEqual(page.count("<"), empty.count("<"))

    def test_huge_maps_are_cut_and_say_so(self):
        self.assertIn("cut at 256 buckets", self.text("map", "--range=3000"))
        document = self.json("map", "--range=3000", "--limit=10")
        self.assertEqual((document["truncated"], document["count"]), (True, 3000))
        self.assertLessEqual(len(document["buckets"]), 10)
        self.assertFalse(self.json("map", "--range=8", "--limit=1")["truncated"])
        lines = b"".join(b"%d%s\n" % (i, b"x" * 5000) for i in range(3000))
        self.assertLess(len(self.text("map", "--format=html", stdin=lines)), 2_000_000)

    def test_a_long_key_in_text_keeps_both_ends(self):
        shown = self.text("map", stdin=("\u4e16" * 30 + "/1\n" + "\u4e16" * 30 + "/2").encode())
        for n in (1, 2):
            self.assertRegex(shown, f'  "\u4e16+"\\.\\.\\."\u4e16+/{n}":{n}')

    def test_a_failed_write_is_reported(self):
        (self.folder / "out").touch()
        for form in FORMATS:
            with open(self.folder / "out") as read_only:
                result = run("map", "--range=50", "--format", form, stdout=read_only)
            self.assertEqual(result.returncode, 1)
            self.assertIn(b"cannot write the output", result.stderr)


unittest.main()
