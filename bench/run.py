#!/usr/bin/env python3
"""Runs the benchmark. The Makefile's bench goals configure the build and then call this."""

import argparse
import re
import runpy
import subprocess
import sys
import time
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from driver import report, runner, terminal, text
from driver.model import US, Job, Suite, program_of, us_beside
from driver.record import Record, describe_machine
from driver.runner import Build, Failure

BENCH = Path(__file__).resolve().parent


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["build", "run", "report"])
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
    files.sort(key=lambda path: (path.stem != "maps", path.stem))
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


def installed(build: Build, suite: str, jobs: list[Job]) -> list[Job]:
    """The jobs without the contenders that this machine lacks."""
    cut = (replace(j, contenders=[c for c in j.contenders if build.has(suite, c)]) for j in jobs)
    return [job for job in cut if job.contenders]


def command_line(options: argparse.Namespace) -> str:
    goal = "bench" if options.mode == "full" else f"bench-{options.mode}"
    settings = {"FILTER": options.filter, "PEERS": options.peers, "REPEATS": options.repeats}
    return " ".join(["make", goal, *(f"{k}='{v}'" for k, v in settings.items() if v)])


def measure(build: Build, suite: str, jobs: list[Job], options: argparse.Namespace) -> Record:
    programs = dict.fromkeys(program_of(c) for job in jobs for c in job.contenders)
    versions = {p: build.version(suite, p) for p in programs if build.has(suite, p)}
    skipped = [program for program in programs if program not in versions]
    progress = options.mode == "full" or (options.mode == "quick" and not options.filter)
    began = time.monotonic()
    samples = runner.run(build, suite, installed(build, suite, jobs), progress)
    seconds = time.monotonic() - began
    command, machine = command_line(options), describe_machine()
    return Record(command, machine, build.compiler, versions, skipped, seconds, samples)


def main(options: argparse.Namespace) -> None:
    suites = load_suites()
    is_part = bool(options.filter or options.peers)
    saved = options.build / ("part" if is_part else options.mode)
    if options.step == "report":
        # Only a full run's figures are fit to publish.
        report.write(suites, saved, BENCH.parent if saved.name == "full" else saved)
        return
    build = Build(options.build)
    plan = make_plan(suites, options)
    if options.step == "build":
        build.compile({name: installed(build, name, jobs) for name, jobs in plan.items()})
        return
    for name, jobs in plan.items():
        record = measure(build, name, jobs, options)
        record.save(saved / f"{name}.json")
        if options.mode != "smoke":
            print(terminal.figures(suites[name], record, is_part), end="\n\n")
        print(terminal.verdict(name, record), flush=True)
    if options.mode == "smoke" and not is_part and not options.suites:
        report.write(suites, saved, saved)


if __name__ == "__main__":
    try:
        main(parse_options())
    except (Failure, OSError, re.error, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")
