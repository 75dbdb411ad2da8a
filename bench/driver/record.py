"""One suite's raw results, with what is needed to repeat it."""

import json
import os
import platform
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from driver.model import Sample


@dataclass
class Record:
    command: str
    machine: str
    compiler: str
    versions: dict[str, str]
    skipped: list[str]
    failures: list[str]
    seconds: float
    samples: list[Sample]

    def save(self, path: Path) -> None:
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(asdict(self)))

    @staticmethod
    def load(path: Path) -> "Record":
        fields = json.loads(path.read_text())
        samples = [Sample(**row) for row in fields.pop("samples")]
        return Record(**fields, samples=samples)


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo").read_text()
    cpu = dict(re.findall(r"^(.+?)\s*: (.*)$", cpuinfo, re.MULTILINE))
    name = cpu.get("model name", platform.machine())
    if "cpu family" in cpu:
        name += f" (family {cpu['cpu family']}, model {cpu['model']})"
    parts = [name, f"{os.cpu_count()} {'virtual ' * ('hypervisor' in cpuinfo)}cores"]
    for cache in sorted(Path("/sys/devices/system/cpu/cpu0/cache").glob("index[2-9]/size")):
        level = cache.with_name("level").read_text().strip()
        parts.append(f"L{level} {int(cache.read_text().strip().rstrip('K')) / 1024:g} MiB")
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    parts += [f"{memory / 2**30:.0f} GiB", "Linux with " + " ".join(platform.libc_ver())]
    for setting in Path("/sys/kernel/mm").glob("transparent_hugepage/enabled"):
        chosen = re.findall(r"\[(\w+)]", setting.read_text())
        parts += [f"transparent huge pages `{mode}`" for mode in chosen]
    return ", ".join(parts)
