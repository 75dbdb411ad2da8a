"""Opens a local page in headless Chromium: the one on PATH, or the one that $CHROMIUM names."""

import os
import subprocess
import tempfile

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
]


def open_page(url: str, *flags: str) -> str:
    """Returns what Chromium prints."""
    # Chromium cannot start its sandbox as root.
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [os.environ.get("CHROMIUM", "chromium"), f"--user-data-dir={profile}"]
        result = subprocess.run(
            [*command, *FLAGS, *sandbox, *flags, url], capture_output=True, text=True, timeout=120
        )
    if result.returncode:
        raise RuntimeError(f"Chromium failed:\n{result.stderr}")
    return result.stdout
