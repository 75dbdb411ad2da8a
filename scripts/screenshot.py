#!/usr/bin/env python3
"""screenshot.py GOBITS OUTPUT: photographs the map's page while an overflowed chain splits."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from browser import open_page

# The 53rd key starts a doubling of eight chains, and the 54th evacuates them.
KEYS_BEFORE = 53
CHAIN = 4


def run_map(gobits: str, keys: int, seed: int, form: str) -> bytes:
    command = [gobits, "map", f"--range={keys}", f"--seed={seed}", f"--format={form}"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def telling_seed(gobits: str) -> int:
    """One with a well-filled overflow bucket on CHAIN, and one more still waiting to move."""
    for seed in range(1, 10_000):
        chains = json.loads(run_map(gobits, KEYS_BEFORE, seed, "json"))["buckets"]
        overflowed = [chain["index"] for chain in chains if len(chain["buckets"]) > 1]
        if len(overflowed) == 2 and overflowed[0] == CHAIN and len(chains[CHAIN]["keys"]) == 11:
            return seed
    sys.exit("screenshot.py: no seed gives the picture")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    gobits, output = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "map.html")
        page.write_bytes(run_map(gobits, 120, telling_seed(gobits), "html"))
        open_page(
            f"{page.as_uri()}#{KEYS_BEFORE + 1}.{CHAIN + 1}",
            "--window-size=1200,930",
            "--force-device-scale-factor=1.5",
            f"--screenshot={Path(output).resolve()}",
        )


if __name__ == "__main__":
    main()
