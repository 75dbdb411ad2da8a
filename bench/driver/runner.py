"""Builds the workers and runs them, one at a time, each measurement in a fresh process."""

import mmap
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from driver.model import Job, Sample, is_ours, pages_of, program_of
from driver.text import count

#: A worker that takes longer than this is taken to hang.
WORKER_SECONDS = 120


class Failure(Exception):
    """The run cannot be trusted, or cannot start."""


class PartFailure(Failure):
    """A part of a job went wrong. `rest` is the job without that part."""

    def __init__(self, message: str, rest: Job) -> None:
        super().__init__(message)
        self.rest = rest


class Build:
    """A configured CMake build folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.compiler, *self.programs = (folder / "manifest.txt").read_text().splitlines()

    def has(self, suite: str, name: str) -> bool:
        return f"{suite}-{program_of(name)}" in self.programs

    def compile(self, plan: Mapping[str, Sequence[Job]]) -> list[str]:
        """Brings up to date the programs that the plan runs. Gives those that do not build."""
        targets = {
            f"{suite}-{program_of(name)}"
            for suite, jobs in plan.items()
            for job in jobs
            for name in (*job.contenders, *job.input[:1])
        }
        command = ["cmake", "--build", str(self.folder), "-j", str(os.cpu_count() or 1)]

        def builds(*names: str) -> bool:
            return subprocess.run([*command, "--target", *names], check=False).returncode == 0

        if builds(*sorted(targets)):
            return []
        broken = [target for target in sorted(targets) if not builds(target)]
        for target in broken:  # or an older program would be measured in its place
            (self.folder / "bin" / target).unlink(missing_ok=True)
        return broken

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


def execute(command: list[str], pages: str, data: IO[bytes]) -> tuple[bytes, str]:
    """What a worker printed, and how it ended if that was badly."""
    try:
        output = subprocess.check_output(
            command, stdin=data, env=environment(pages), timeout=WORKER_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        return error.output or b"", f"was stopped after {WORKER_SECONDS} s"
    except subprocess.CalledProcessError as error:
        code = error.returncode
        return error.output, f"died of signal {-code}" if code < 0 else f"exited with {code}"
    return output, ""


def without_workload(job: Job, workload: str) -> Job:
    return replace(job, workloads=[name for name in job.workloads if name != workload])


def run_worker(
    build: Build, suite: str, job: Job, n: int, contender: str, data: IO[bytes]
) -> dict[str, tuple[float, str]]:
    """The value and checksum of each workload."""
    command = build.command(suite, contender, n, job.ops, *job.workloads)
    output, trouble = execute(command, pages_of(contender), data)
    lines = re.findall(r"^(\S+) (-?\d[\d.]*(?:e[-+]?\d+)?) (\d+)$", output.decode(), re.MULTILINE)
    answers = {name: (float(value), checksum) for name, value, checksum in lines}
    unanswered = [workload for workload in job.workloads if workload not in answers]
    if not trouble and not unanswered:
        return answers
    workload = unanswered[0] if unanswered else job.workloads[-1]
    # Without our figure a cell is of no use. Without one peer's, it still is.
    if is_ours(contender):
        rest = without_workload(job, workload)
    else:
        rest = replace(job, contenders=[name for name in job.contenders if name != contender])
    raise PartFailure(f"{workload} at n={n}: {contender} {trouble or 'gave no figure'}", rest)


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
            answers = run_worker(build, suite, job, n, contender, data)
            for workload in job.workloads:
                value, checksum = answers[workload]
                witness, wanted = expected.setdefault(workload, (contender, checksum))
                if checksum != wanted:
                    raise PartFailure(
                        f"{workload} at n={n}: checksums differ: "
                        f"{witness} gave {wanted}, {contender} gave {checksum}",
                        without_workload(job, workload),
                    )
                yield Sample(workload, job.size, n, contender, value)


def run_job(build: Build, suite: str, job: Job, fail: Callable[[str], None]) -> list[Sample]:
    """After a failure it starts again without that part, so every figure has all its points."""
    while job.workloads and job.contenders:
        try:
            return [s for point in range(job.points) for s in run_point(build, suite, job, point)]
        except PartFailure as error:
            fail(str(error))
            job = error.rest
        except (OSError, subprocess.CalledProcessError) as error:
            fail(f"{describe(job)}: {error}")
            break
    return []


def describe(job: Job) -> str:
    return f"{job.workloads[0]}{'...' * (len(job.workloads) > 1)} {count(job.size)}"


def run(
    build: Build, suite: str, jobs: Sequence[Job], progress: bool, fail: Callable[[str], None]
) -> list[Sample]:
    """Tells `fail` of each failure, and goes on."""
    samples: list[Sample] = []
    began = time.monotonic()
    for done, job in enumerate(jobs):
        if progress:
            place = f"{done + 1}/{len(jobs)} at {time.monotonic() - began:.0f} s"
            print(f"{suite} {place}: {describe(job)}", file=sys.stderr)
        samples += run_job(build, suite, job, fail)
    return samples
