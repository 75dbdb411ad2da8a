#!/usr/bin/env python3
"""Runs the benchmark. The Makefile's bench goals configure the build and then call this."""

import argparse
import re
import runpy
import subprocess
import sys
import time
import traceback
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from driver import report, runner, terminal, text
from driver.model import US, Job, Suite, is_ours, program_of, us_beside
from driver.record import Record, describe_machine
from driver.runner import Build, Failure

BENCH = Path(__file__).resolve().parent


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["build", "run", "both", "report"])
    parser.add_argument("--mode", choices=["full", "quick", "smoke"], default="full")
    parser.add_argument("--suites", default="", help="such as maps,strings; by default all")
    parser.add_argument("--filter", default="", help="regex searched in SUITE/WORKLOAD/SIZE")
    parser.add_argument("--peers", default="", help="contenders beside gobits, such as boost,go")
    parser.add_argument("--repeats", type=int, default=0, help="in place of each job's own")
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build/bench")
    return parser.parse_args()


def load_suites() -> dict[str, Suite]:
    """The maps come first, as on the page."""
    files = [path for path in BENCH.glob("*/*.py") if path.stem == path.parent.name]
    files.sort(key=lambda path: (not path.stem.startswith("maps"), path.stem))
    return {path.stem: runpy.run_path(str(path))["SUITE"] for path in files}


def choose(what: str, names: str, known: Collection[str]) -> set[str]:
    """The names in an option's list, or all if it is empty."""
    chosen = set(re.findall(r"[^,\s]+", names) or known)
    if unknown := chosen.difference(known):
        raise Failure(f"no {what} named {min(unknown)}; there are {', '.join(sorted(known))}")
    return chosen


def make_plan(suites: dict[str, Suite], options: argparse.Namespace) -> dict[str, list[Job]]:
    """Each suite's jobs, cut down to what the options choose."""
    wanted = choose("suite", options.suites, suites)
    jobs = [(name, job) for name in suites for job in suites[name].jobs(options.mode)]
    peers = choose("peer", options.peers, {c for _, job in jobs for c in job.contenders})
    chosen = {US, *peers, *map(us_beside, peers)}
    plan: dict[str, list[Job]] = {}
    for name, job in jobs:
        size = text.count(job.size)
        workloads = [w for w in job.workloads if re.search(options.filter, f"{name}/{w}/{size}")]
        contenders = [c for c in job.contenders if c in chosen]
        if options.repeats > 0:
            job = replace(job, repeats=options.repeats, repeats_for=())
        if name in wanted and workloads and contenders:
            job = replace(job, workloads=workloads, contenders=contenders)
            plan.setdefault(name, []).append(job)
    if not plan:
        raise Failure(f"no cell of the {options.mode} run matches '{options.filter}'")
    return plan


def only(programs: Collection[str], jobs: list[Job]) -> list[Job]:
    """The jobs with only the contenders that those programs are. A job without us is dropped."""
    cut = (
        replace(job, contenders=[c for c in job.contenders if program_of(c) in programs])
        for job in jobs
    )
    return [job for job in cut if any(map(is_ours, job.contenders))]


def programs_of(jobs: list[Job]) -> list[str]:
    return list(dict.fromkeys(program_of(c) for job in jobs for c in job.contenders))


def installed(build: Build, suite: str, jobs: list[Job]) -> list[str]:
    return [program for program in programs_of(jobs) if build.has(suite, program)]


def command_line(options: argparse.Namespace) -> str:
    goal = "bench" if options.mode == "full" else f"bench-{options.mode}"
    settings = {"FILTER": options.filter, "PEERS": options.peers, "REPEATS": options.repeats}
    return " ".join(["make", goal, *(f"{k}='{v}'" for k, v in settings.items() if v)])


def measure(build: Build, suite: str, jobs: list[Job], options: argparse.Namespace) -> Record:
    failures: list[str] = []

    def fail(message: str) -> None:
        failures.append(message)
        print(f"FAILED in {suite}: {message}", file=sys.stderr)

    versions = {}
    present = installed(build, suite, jobs)
    for program in present:
        try:
            versions[program] = build.version(suite, program)
        except (OSError, subprocess.CalledProcessError) as error:
            fail(f"{program} does not start: {error}")
    skipped = [program for program in programs_of(jobs) if program not in present]
    progress = options.mode == "full" or (options.mode == "quick" and not options.filter)
    began = time.monotonic()
    samples = runner.run(build, suite, only(versions, jobs), progress, fail)
    seconds = time.monotonic() - began
    command, machine = command_line(options), describe_machine()
    return Record(command, machine, build.compiler, versions, skipped, failures, seconds, samples)


def run_suite(
    build: Build, name: str, suite: Suite, jobs: list[Job], options: argparse.Namespace
) -> list[str]:
    """Measures, saves and prints one suite. Gives its failures."""
    try:
        record = measure(build, name, jobs, options)
        record.save(saved_in(options) / f"{name}.json")
        if options.mode != "smoke" and record.samples:
            print(terminal.figures(suite, record, is_part(options)), end="\n\n")
    except Exception as error:  # a mistake in one suite's own code must not cost the other suites
        traceback.print_exc()
        return [f"{name}: {error!r}"]
    print(terminal.verdict(name, record), flush=True)
    return [f"{name}: {failure}" for failure in record.failures]


def is_part(options: argparse.Namespace) -> bool:
    return bool(options.filter or options.peers)


def saved_in(options: argparse.Namespace) -> Path:
    return Path(options.build, "part" if is_part(options) else options.mode)


def main(options: argparse.Namespace) -> None:
    suites = load_suites()
    saved = saved_in(options)
    if options.step == "report":
        # Only a full run's figures are fit to publish.
        report.write(suites, saved, BENCH.parent if saved.name == "full" else saved)
        return
    build = Build(options.build)
    plan = make_plan(suites, options)
    failures = []
    if options.step != "run":
        wanted = {name: only(installed(build, name, jobs), jobs) for name, jobs in plan.items()}
        failures += [f"{program} does not build" for program in build.compile(wanted)]
    if options.step != "build":
        for name, jobs in plan.items():
            failures += run_suite(build, name, suites[name], jobs, options)
        if saved.name == "smoke" and not options.suites:
            report.write(suites, saved, saved)
    if failures:
        raise Failure("\n  ".join(["all else is done, but these failed:", *failures]))


if __name__ == "__main__":
    try:
        main(parse_options())
    except (Failure, OSError, re.error, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")
