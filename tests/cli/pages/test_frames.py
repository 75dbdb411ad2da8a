"""Every frame's caption and counts must agree with what is drawn, and with what was done.

Nothing here depends on where a key lands: each run is checked against a model, and must have shown
each kind of frame that it is there for.
"""

import random
import re

from page import PageTest


def keys_of(chain):
    return [key for bucket in chain for key in bucket if key is not None]


def places_of(*chains):
    return {
        key: (depth, slot)
        for chain in chains
        for depth, bucket in enumerate(chain)
        for slot, key in enumerate(bucket)
        if key is not None
    }


def overflow_slots(*chains):
    return sum(len(bucket) for chain in chains for bucket in chain[1:])


def number(pattern, text):
    """The number that the text states, or 0 if it does not speak of it."""
    match = re.search(pattern, text)
    return int(match[1]) if match else 0


class FramesTest(PageTest):
    def check_counts(self, frame):
        facts, board = frame["facts"], dict(frame["board"])
        keys = [key for chain in board.values() for key in keys_of(chain)]
        self.assertEqual((len(keys), len(set(keys))), (int(facts["count"]),) * 2)
        self.assertEqual(int(facts["overflow"]), sum(len(chain) - 1 for chain in board.values()))
        for chain in board.values():
            overflow = [key for bucket in chain[1:] for key in bucket]
            self.assertEqual((len(chain[0]), len(overflow) % 4), (8, 0))
            self.assertTrue(all(any(overflow[i : i + 4]) for i in range(0, len(overflow), 4)))
        self.assertAlmostEqual(float(facts["load"]), len(keys) / 2 ** int(facts["B"]), delta=0.0051)
        evacuated, size = (
            number(pattern, facts["evacuated"]) for pattern in (r"(\d+) of", r"of (\d+)")
        )
        self.assertEqual(sum(name.startswith("old") for name in board), size - evacuated)
        return set(keys)

    def check_move(self, frame):
        (old, *new), detail = frame["stage"], frame["detail"]
        before, after = places_of(old), places_of(*new)
        self.assertEqual((set(before), frame["threads"]), (set(after), len(before)))
        self.assertEqual(new[0], dict(frame["board"])[str(number(r"chain (\d+)", frame["title"]))])
        freed = overflow_slots(old) - overflow_slots(*new)
        self.assertEqual(number(r"frees (\d+) slots of overflow", detail), freed)
        if len(new) == 1:
            forward = sum(after[key][0] < before[key][0] for key in before)
            self.assertEqual(number(r"(\d+) entr\w+ moves? from overflow", detail), forward)
            self.assertEqual("No entry moves" in detail, before == after)
            return "packed" if forward else "left alone"
        x, y = (len(keys_of(chain)) for chain in new)
        self.assertRegex(detail, rf"0 is X and 1 is Y\. X gets {x} entr\w+ and Y gets {y}\.")
        self.assertEqual(number(r"Bit (\d+)", detail), int(frame["facts"]["B"]) - 1)
        sides = "".join(str(int(key in keys_of(new[1]))) for key in keys_of(old))
        self.assertEqual(frame["bits"], [sides, "0" * x, "1" * y])
        refills = sum(before[key][0] > 0 and after[key][0] == 0 for key in before)
        self.assertEqual(number(r"(\d+) entr\w+ from overflow", detail), refills)
        if "keep their slots" in detail:
            self.assertTrue(
                all(after[key] == place for key, place in before.items() if not place[0])
            )
        return "split"

    def check_key(self, frame, key, present):
        """The hash, the caption and the close-up name one place."""
        words = f"{frame['title']} {frame['detail']}"
        hash_, tophash, low = frame["hash"]
        bits, _, name = low.rpartition(" = ")
        self.assertEqual(int(hash_, 16) % 2 ** len(bits), number(r"(\d+)", name))
        self.assertTrue(bin(int(hash_, 16) | 1 << 64).endswith(bits))
        self.assertIn(hash_[:2], (tophash, "00"))
        self.assertEqual(frame["marked"], [key] * present)
        if present:
            depth, slot = places_of(frame["stage"][0])[key]
            self.assertNotRegex(words, rf"chain (?!{number(r'([0-9]+)', name)}\b)\d")
            if "slot " in words.replace("slot of", ""):
                bucket = f"overflow bucket {depth}" if depth else "the first bucket"
                self.assertIn(f"slot {slot} of {bucket}", words)
        if "An overflow bucket appears" in words:
            self.assertEqual(frame["stage"][0][-1], [key, None, None, None])
        if "its second half" in words:
            self.assertEqual(frame["stage"][0][-1][4:], [key, None, None, None])

    def check_change(self, frame, previous):
        """What a frame does to overflow, it says; and it counts each bucket that it links."""
        title, words = frame["title"], f"{frame['title']} {frame['detail']}"
        both = previous, frame
        before, after = (overflow_slots(*dict(f["board"]).values()) for f in both)
        links = title.startswith(("An overflow bucket appears", "Same-size growth begins"))
        said = 4 * (links or "four more" in words) - 4 * ("half is unlinked" in words)
        said -= number(r"frees (\d+) slots", words)
        self.assertEqual(after - before, said)
        before, after = (int(f["facts"]["linked since growth"].split()[0]) for f in both)
        if title.startswith("Old chain"):
            self.assertEqual(after - before, sum(len(chain) - 1 for chain in frame["stage"][1:]))
        elif not title.startswith(("The table doubles", "Same-size growth begins")):
            self.assertEqual(after - before, links)

    def check_lookup(self, frame, key, present):
        self.assertEqual(
            frame["title"],
            f"The key is found, with the value {key}" if present else "The key is absent",
        )
        self.assertEqual(number(r"reads (\d+) bucket", frame["detail"]), frame["read"])
        self.assertEqual(sum("not read" not in line for line in frame["reads"]), frame["read"])
        if present:
            depth, slot = places_of(frame["stage"][0])[key]
            self.assertEqual(frame["read"], depth + 1)
            self.assertIn(f"slot {slot} has this tophash, and the key", frame["reads"][depth])
        for tophashes, line in zip(frame["tophashes"], frame["reads"], strict=True):
            same = [str(i) for i, tophash in enumerate(tophashes) if tophash == frame["hash"][1]]
            named = re.findall(r"slot (\d) has this tophash", line)
            if "and the key" in line:
                self.assertEqual(named, same[: len(named)])
            elif "the key is found" not in line:
                self.assertEqual(named, same)
            if "its four tophashes" in line:
                self.assertEqual(len(tophashes), 4)

    def check_growth(self, frame, previous):
        facts = previous["facts"]
        if frame["title"].startswith("The table doubles"):
            self.assertEqual(facts["count"], facts["doubles past"])
            self.assertIn(f"past the limit of {facts['count']}:", frame["detail"])
            self.assertIn("6.5", frame["detail"])
            return "doubles"
        linked, limit = map(int, facts["linked since growth"].split(" of "))
        self.assertEqual(linked + 1, limit)
        self.assertRegex(frame["detail"], f"makes {limit} linked .* the limit is {limit},")
        return "same size"

    def check_frames(self):
        """Returns the kinds of frame that there were."""
        kinds, held, previous = set(), set(), None
        ticked, owed, yielded = set(), set(), None
        for frame in self.js("return everyFrame()"):
            with self.subTest(step=frame["step"], title=frame["title"], detail=frame["detail"]):
                code, title, whole = frame["code"], frame["title"], "." not in frame["step"]
                key = "".join(re.findall(r"\d+", code)[:1] or re.findall(r"yields (\d+)", title))
                deleting = code.startswith("delete")
                present = key in held
                if deleting:
                    held.discard(key)
                    ticked.discard(key)
                    owed.discard(key)
                elif code.startswith("m[") and whole:
                    held.add(key)
                    present = True
                elif title == "A loop begins":
                    ticked, owed, yielded = set(), set(held), []
                elif title.startswith("The loop yields"):
                    self.assertIn(key, held - ticked)
                    ticked.add(key)
                    owed.discard(key)
                    yielded.append(key)
                self.assertEqual(self.check_counts(frame), held)
                self.assertEqual(set(frame["ticked"]), ticked)
                if yielded is not None:
                    self.assertEqual(set(frame["must"]), owed)
                    self.assertEqual(set(frame["may"]), held - owed - ticked)
                    self.assertEqual(frame["yielded"], ", ".join(yielded) or "nothing yet")
                if title.startswith("Old chain"):
                    kinds |= {self.check_move(frame), "moved by a delete" if deleting else "moved"}
                elif title.startswith(("The table doubles", "Same-size growth begins")):
                    kinds.add(self.check_growth(frame, previous))
                if previous:
                    self.check_change(frame, previous)
                if frame["hash"]:
                    self.check_key(frame, key, present)
                if code.startswith("v, ok"):
                    self.check_lookup(frame, key, present)
                    kinds.add(f"read {frame['read']}")
                kinds |= {title, *re.findall("half is unlinked|none matches", str(frame))}
            previous = frame
        return kinds

    def check_seeds_until(self, wanted, open_with_seed):
        for seed in range(1, 40):
            open_with_seed(seed)
            wanted = wanted - self.check_frames()
            if not wanted:
                return
        self.fail(f"no seed shows {wanted}")

    def test_filling_and_then_deleting_during_growth(self):
        wanted = {"doubles", "split", "moved by a delete", "An overflow bucket appears"}
        # The 105th key doubles a table of 16 chains, the least that one write does not evacuate.
        args = ("map", "--range=105", "--delete=0:10", "--delete=5")
        self.check_seeds_until(wanted, lambda seed: self.open_page(*args, f"--seed={seed}"))

    def test_same_size_growth(self):
        wanted = {"same size", "packed", "left alone", "half is unlinked"}
        args = ("map", "--range=250", "--window=26")
        self.check_seeds_until(wanted, lambda seed: self.open_page(*args, f"--seed={seed}"))

    def test_a_chain_with_several_halves_of_overflow(self):
        # These keys have the same low four bits, so they share a chain in a small table.
        chains = self.json("map", "--range=1000", "--seed=1")["buckets"]
        keys = [str(key) for c in chains if c["index"] % 16 == 0 for key in c["keys"]][:24]
        doomed = random.Random(1).sample(keys, 23)
        actions = [["put", *keys], ["get", *keys], ["delete", *doomed]]
        self.open_page("map", "--range=0", "--seed=1", *(f"--do={' '.join(a)}" for a in actions))
        wanted = {"An overflow bucket gets its second half", "half is unlinked", "read 3", "split"}
        self.assertLessEqual(wanted, self.check_frames())

    def test_random_actions_in_the_playground(self):
        def open_with_seed(seed):
            draw = random.Random(seed)
            actions = ["get 1", "put 0:24", "get 0:30", "range"]
            for _ in range(100):
                verb = draw.choice(["put", "put", "put", "delete", "get", "next"])
                actions.append(verb if verb == "next" else f"{verb} {draw.randrange(70)}")
            self.open_playground(view="map", seed=seed, do=[*actions, "next 60"])

        wanted = {"split", "read 1", "read 2", "none matches", "The loop has ended"}
        self.check_seeds_until(wanted, open_with_seed)
