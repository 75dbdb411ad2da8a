#!/usr/bin/env python3
"""Runs the benchmark. The Makefile's bench goals configure the build and then call this."""

import argparse
import re
import runpy
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from driver import report, runner, text
from driver.model import US, Job, Suite, us_beside
from driver.record import Record, describe_machine
from driver.runner import Build, Failure

BENCH = Path(__file__).resolve().parent


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["build", "run", "report"])
    parser.add_argument("--mode", choices=["full", "quick", "smoke"], default="full")
    parser.add_argument("--filter", default="", help="regex searched in SUITE/WORKLOAD/SIZE")
    parser.add_argument("--peers", default="", help="contenders beside gobits, such as boost,go")
    parser.add_argument("--repeats", type=int, default=0, help="in place of each job's own")
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build/bench")
    parser.add_argument("--results", default="full.json", help="what to report, in --build")
    parser.add_argument("--docs", type=Path, default=BENCH.parent / "docs")
    return parser.parse_args()


def load_suites() -> dict[str, Suite]:
    files = (path for path in sorted(BENCH.glob("*/*.py")) if path.stem == path.parent.name)
    return {path.stem: runpy.run_path(str(path))["SUITE"] for path in files}


def make_plan(
    suites: dict[str, Suite], build: Build, options: argparse.Namespace
) -> tuple[runner.Plan, list[str]]:
    """The jobs that the options choose, and the contenders left out for not being installed."""
    jobs = [(name, job) for name, suite in suites.items() for job in suite.jobs(options.mode)]
    known = {contender for _, job in jobs for contender in job.contenders}
    chosen = {US, *re.findall(r"[^,\s]+", options.peers)} if options.peers else known
    chosen |= known & set(map(us_beside, chosen))
    if unknown := chosen - known:
        raise Failure(f"no peer named {min(unknown)}; there are {', '.join(sorted(known))}")
    plan: list[tuple[str, Job]] = []
    skipped: set[str] = set()
    for name, job in jobs:
        size = text.count(job.size)
        workloads = [w for w in job.workloads if re.search(options.filter, f"{name}/{w}/{size}")]
        wanted = [c for c in job.contenders if workloads and c in chosen]
        present = [c for c in wanted if build.has(name, c)]
        skipped.update(set(wanted) - set(present))
        if options.repeats > 0:
            job = replace(job, repeats=options.repeats, repeats_for=())
        if present:
            plan.append((name, replace(job, workloads=workloads, contenders=present)))
    if not plan:
        raise Failure(f"no cell of the {options.mode} run matches '{options.filter}'")
    return plan, sorted(skipped)


def command_line(options: argparse.Namespace) -> str:
    goal = "bench" if options.mode == "full" else f"bench-{options.mode}"
    settings = {"FILTER": options.filter, "PEERS": options.peers, "REPEATS": options.repeats}
    return " ".join(["make", goal, *(f"{k}='{v}'" for k, v in settings.items() if v)])


def main(options: argparse.Namespace) -> None:
    suites = load_suites()
    if options.step == "report":
        report.write_page(Record.load(options.build / options.results), suites, BENCH, options.docs)
        return
    build = Build(options.build)
    plan, skipped = make_plan(suites, build, options)
    if options.step == "build":
        build.compile(plan)
        return
    workers = dict.fromkeys((name, c) for name, job in plan for c in job.contenders)
    versions = {c: build.version(name, c).replace("_", ".") for name, c in workers}
    began = time.monotonic()
    samples = runner.run(build, plan, progress=options.mode == "full")
    seconds = time.monotonic() - began
    command, machine = command_line(options), describe_machine()
    record = Record(command, machine, build.compiler, versions, skipped, seconds, samples)
    is_part = bool(options.filter or options.peers)
    record.save(options.build / f"{'part' if is_part else options.mode}.json")
    if options.mode == "smoke":
        print(report.verdict(record))
    else:
        print(report.summary(record, suites, every_cell=is_part or options.mode == "quick"))


if __name__ == "__main__":
    try:
        main(parse_options())
    except (Failure, OSError, re.error, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")
