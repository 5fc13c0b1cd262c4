"""Runs each NAME.scenario of tests/scenarios and of the examples on the NAME.xml beside it."""
from functools import partial

from harness import EXAMPLES, PROJECT, contains, equal, leafmost, main


def run(scenario):
    contains(scenario.read_text(), "expect ")
    return leafmost("run", scenario.with_suffix(".xml"), scenario, "--format", "none")


def run_without_warnings(scenario):
    equal(run(scenario).stderr, "")


def cases(folder, test):
    return {f"test_{path.stem}": partial(test, path) for path in sorted(folder.glob("*.scenario"))}


main(cases(PROJECT / "tests" / "scenarios", run) | cases(EXAMPLES, run_without_warnings))
