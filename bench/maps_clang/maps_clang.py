"""The map suite's timed workloads again, with gobits and Boost both compiled by clang."""

from collections.abc import Iterator
from dataclasses import replace

from driver.model import US, Headline, Job, Mode, Results, Suite, Target
from driver.text import label, ratio
from maps import plan
from maps.maps import boost_table, time_targets
from maps.plan import BOOST


def jobs(mode: Mode) -> Iterator[Job]:
    for job in plan.smoke_jobs() if mode == "smoke" else plan.timed_jobs(points=3):
        timed = [name for name in job.workloads if name.partition("/")[2] in plan.TIMED]
        if timed:
            yield replace(job, workloads=timed, contenders=[US, BOOST])


def targets(results: Results) -> Iterator[Target]:
    return time_targets(results, 0.85)


def tables(results: Results) -> dict[str, str]:
    return {"over_boost": boost_table(results)}


def headlines(results: Results) -> Iterator[Headline]:
    yield Headline("Maps, with clang", label(BOOST), ratio(results.ratio(".*", BOOST)))


SUITE = Suite(jobs, targets, tables, headlines=headlines)
