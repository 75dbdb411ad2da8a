"""examples/cache.c, against a cache that never sweeps, and examples/lru.c against Python's."""

import functools
import os
import random
import subprocess
import unittest


def run(*arguments):
    return subprocess.run([os.environ["CACHE"], *map(str, arguments)], capture_output=True, text=True)


def model(requests, ttl):
    """The age of each hit, and the number of entries alive at the end."""
    born, ages, state = {}, [], 1
    for now in range(requests):
        state = (state * 6364136223846793005 + 1) % 2**64
        key = (state >> 32) % (8 * ttl)
        if key in born and now - born[key] < ttl:
            ages.append(now - born[key])
        else:
            born[key] = now
    return ages, sum(requests - 1 - time < ttl for time in born.values())


class Cache(unittest.TestCase):
    def test_sweeping_loses_no_hit_and_bounds_the_size(self):
        for requests, ttl in (100_000, 5000), (5000, 20):
            with self.subTest(ttl=ttl):
                result = run(requests, ttl)
                self.assertEqual(result.returncode, 0, result.stderr)
                lines = (line.split(": ") for line in result.stdout.splitlines())
                report = {name: int(value.split()[0]) for name, value in lines}
                ages, alive = model(requests, ttl)
                self.assertEqual(report["hits"], len(ages))
                self.assertEqual(report["mean age of a hit"], sum(ages) // len(ages))
                self.assertLessEqual(alive, report["entries"])
                self.assertLess(report["peak entries"], 2 * ttl)
                self.assertGreater(report["swept"], requests // 2)
                self.assertGreater(report["worst pause"], report["mean pause"])

    def test_bad_arguments(self):
        for arguments in ["many"], [0], [10, 0], [10, 2**62], [1, 2, 3]:
            result = run(*arguments)
            self.assertEqual((result.returncode, result.stderr[:6]), (2, "usage:"))


class Lru(unittest.TestCase):
    def test_it_has_ready_what_pythons_would(self):
        draw = random.Random(1)
        names = [f"né{draw.randrange(150)}" for _ in range(5000)]
        answer = functools.lru_cache(64)(lambda name: f'"{name}" has {len(name)} runes')
        expected = [*map(answer, names), f"{answer.cache_info().hits} of 5000 were ready"]
        output = subprocess.check_output([os.environ["LRU"]], input="\r\n".join(names).encode())
        self.assertEqual(output.decode().splitlines(), expected)


if __name__ == "__main__":
    unittest.main()
