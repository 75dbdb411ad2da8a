"""Builds the workers and runs them, one at a time, each measurement in a fresh process."""

import mmap
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO

from driver.model import Job, Sample, pages_of, program_of
from driver.text import count


class Failure(Exception):
    """The run cannot be trusted, or cannot start."""


class Build:
    """A configured CMake build folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.compiler, *self.programs = (folder / "manifest.txt").read_text().splitlines()

    def has(self, suite: str, name: str) -> bool:
        return f"{suite}-{program_of(name)}" in self.programs

    def compile(self, plan: Mapping[str, Sequence[Job]]) -> None:
        """Brings up to date the programs that the plan runs, and no others."""
        targets = {
            f"{suite}-{program_of(name)}"
            for suite, jobs in plan.items()
            for job in jobs
            for name in (*job.contenders, *job.input[:1])
        }
        command = ["cmake", "--build", str(self.folder), "-j", str(os.cpu_count() or 1)]
        subprocess.run([*command, "--target", *sorted(targets)], check=True)

    def command(self, suite: str, name: str, *arguments: object) -> list[str]:
        return [str(self.folder / "bin" / f"{suite}-{program_of(name)}"), *map(str, arguments)]

    def version(self, suite: str, contender: str) -> str:
        command = self.command(suite, contender, "--version")
        return subprocess.check_output(command, text=True).strip().replace("_", ".")


def turns(job: Job, first: int) -> Iterator[str]:
    """The contenders take turns, and a different one opens each round."""
    repeats = {name: dict(job.repeats_for).get(name, job.repeats) for name in job.contenders}
    for repeat in range(max(repeats.values())):
        names = [name for name in job.contenders if repeat < repeats[name]]
        start = (first + repeat) % len(names)
        yield from names[start:] + names[:start]


def warm_memory(size: int) -> None:
    """Touches memory and frees it for the next worker to take.

    A hypervisor may take back a guest's idle pages, and the first touch of one then costs several
    times a usual page fault. That would fall on whichever contender ran first.
    """
    with mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE) as block:
        block.madvise(mmap.MADV_HUGEPAGE)
        block[:: mmap.PAGESIZE] = bytes(len(range(0, size, mmap.PAGESIZE)))


def environment(pages: str) -> dict[str, str]:
    """The tunable makes malloc ask for huge pages. The harnesses act on BENCH_PAGES."""
    tunables = "glibc.malloc.hugetlb=1" if pages == "huge" else ""
    return {**os.environ, "BENCH_PAGES": pages, "GLIBC_TUNABLES": tunables}


def run_worker(command: list[str], pages: str, data: IO[bytes]) -> dict[str, tuple[float, str]]:
    output = subprocess.check_output(command, stdin=data, env=environment(pages), text=True)
    lines = output.splitlines()
    return {name: (float(value), checksum) for name, value, checksum in map(str.split, lines)}


def run_point(build: Build, suite: str, job: Job, point: int) -> Iterator[Sample]:
    n = job.sizes()[point]
    expected: dict[str, tuple[str, str]] = {}
    # A file in memory is never written back to a disk while a worker is being timed.
    with open(os.memfd_create("input"), "r+b") as data:
        if job.input:
            subprocess.run(build.command(suite, *job.input, n, job.ops), stdout=data, check=True)
        for contender in turns(job, point):
            if job.item_bytes:
                warm_memory(n * job.item_bytes)
            command = build.command(suite, contender, n, job.ops, *job.workloads)
            answers = run_worker(command, pages_of(contender), data)
            for workload in job.workloads:
                value, checksum = answers[workload]
                witness, wanted = expected.setdefault(workload, (contender, checksum))
                if checksum != wanted:
                    raise Failure(
                        f"checksums differ in {suite}/{workload} at n={n}: "
                        f"{witness} gave {wanted}, {contender} gave {checksum}"
                    )
                yield Sample(workload, job.size, n, contender, value)


def run(build: Build, suite: str, jobs: Sequence[Job], progress: bool) -> list[Sample]:
    samples: list[Sample] = []
    began = time.monotonic()
    for done, job in enumerate(jobs):
        if progress:
            what = f"{job.workloads[0]}{'...' * (len(job.workloads) > 1)} {count(job.size)}"
            elapsed = time.monotonic() - began
            print(f"{suite} {done + 1}/{len(jobs)} at {elapsed:.0f} s: {what}", file=sys.stderr)
        for point in range(job.points):
            samples += run_point(build, suite, job, point)
    return samples
