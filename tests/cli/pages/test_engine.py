"""On seeded random input, the playground's WebAssembly gives what the native command gives."""

import json
import random
import re

from command import run
from page import PageTest

# These follow the size of a pointer, or are one.
MACHINE_FIELDS = ("bytes", "ptr")


def random_statements(draw):
    lines = [
        "a := []int{1, 2, 3, 4, 5, 6}",
        "b := a[1:3]",
        "c := make([]int, 2, 9)",
        "m := map[int]int{}",
    ]
    for _ in range(draw.randrange(12)):
        s, t, u = draw.choices("abc", k=3)
        i, j, k = sorted(draw.choices(range(4), k=3))
        n = draw.randrange(-(2**62), 2**62) >> draw.randrange(64)
        lines.append(
            draw.choice(
                [
                    f"{s} = append({t}, {n})",
                    f"{s} = append({t}, {u}...)",
                    f"{s} = {t}[{i}:{j}]",
                    f"{s} = {t}[{i}:{j}:{k}]",
                    f"{s}[{i}] = {n}",
                    f"copy({s}, {t})",
                    f"m[{n}] += len({s})",
                ]
            )
        )
    return ["slice", "--", "\n".join(lines)]


def random_map(draw):
    strings = draw.random() < 0.5

    # A key of 9 to 15 bytes has another hash on a 32-bit machine, so there is none.
    def key():
        n = draw.randrange(300)
        return f"{'a/long/path/to/é' * (n % 9)}{n}" if strings else str(n)

    args = [
        "map",
        f"--seed={draw.getrandbits(64)}",
        f"--hint={draw.choice([0, 0, 9, 100])}",
        "--do=range",
    ]
    args += (
        ["-"]
        if strings
        else [f"--range={draw.randrange(200)}", f"--window={draw.choice([26, 999])}"]
    )
    for verb in draw.choices(["put", "put", "put", "get", "delete", "next"], k=40):
        many = draw.randrange(1, 9)
        args.append(
            f"--do={verb} {many if verb == 'next' else ' '.join(key() for _ in range(many))}"
        )
    return args


def random_growth(draw):
    size, cap, to = (
        draw.randrange(1, 300),
        draw.choice([0, draw.randrange(900)]),
        draw.randrange(100000),
    )
    return ["growth", f"--elem-size={size}", f"--cap={cap}", f"--to={to}"]


def random_string(draw):
    pieces = ["a", "é", "世", "😀", r"\xff", r"\xe4\xb8", r"\u202e", r"\000", "<", r"\n", r"\ud800"]
    return ["string", '"' + "".join(draw.choices(pieces, k=draw.randrange(9))) + '"']


def comparable(value):
    """A page keeps an integer that is too large for JavaScript as its digits."""
    if isinstance(value, dict):
        return {
            k: comparable(v)
            for k, v in value.items()
            if k not in MACHINE_FIELDS or isinstance(v, list)
        }
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) >= 2**53 else value


class EngineTest(PageTest):
    def setUp(self):
        super().setUp()
        self.open_playground()

    def compare(self, generate, count):
        draw = random.Random(1)
        runs = [["--format=html", *generate(draw)] for _ in range(count)]
        replies = self.js("return args.map(await window.startEngine())", *runs)
        for args, reply in zip(runs, replies, strict=True):
            with self.subTest(args):
                native = run(*args)
                if "error" in reply:
                    self.assertIn(f": {reply['error']}\n", native.stderr.decode())
                    continue
                data = re.search(rb'"application/json">(.*?)</script>', native.stdout)[1]
                self.assertTrue(comparable(reply["document"]) == comparable(json.loads(data)))
        self.assertGreater(sum("document" in reply for reply in replies), count / 3)

    def program_of(self, lesson):
        self.open_playground(open=lesson)
        return self.js("return all('#statements')[0].value")

    def test_slices(self):
        self.compare(random_statements, 60)

    def test_the_programs_of_the_lessons(self):
        programs = map(self.program_of, ("argument", "experiment"))
        self.compare(lambda _: ["slice", "--", next(programs)], 2)

    def test_maps(self):
        self.compare(random_map, 12)

    def test_growth(self):
        self.compare(random_growth, 30)

    def test_strings(self):
        self.compare(random_string, 40)

    def test_the_board_is_the_map_of_the_native_json(self):
        actions = ["put 0:120", "delete 30:45", "put 500:620"]
        self.open_playground(view="map", seed=5, do=actions)
        chains = self.json(
            "map", "--range=0", "--seed=5", *(f"--do={action}" for action in actions)
        )["buckets"]
        native = {
            f"{'old ' * c['old']}{c['index']}": [
                b["literals"] if not depth or any(b["literals"][4:]) else b["literals"][:4]
                for depth, b in enumerate(c["buckets"])
            ]
            for c in chains
        }
        self.assertEqual(dict(self.js("return lookAtMap().board")), native)

    def test_memory_levels_off(self):
        sizes = self.js(
            """
            const load = window.loadGobits;
            let wasm;
            window.loadGobits = async (options) => (wasm = await load(options));
            const run = await window.startEngine();
            return Array.from({ length: 40 }, () => (run(["slice", "--format=json", "a := make([]int, 65536); b := append(a[:9:9], a[:50000]...)"]), wasm.HEAPU8.length));"""
        )
        self.assertEqual(sizes[-1], sizes[0])
