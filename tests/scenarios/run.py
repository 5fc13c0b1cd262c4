"""Runs each NAME.scenario, here and among the examples, on the NAME.xml beside it."""
from functools import partial
from pathlib import Path

from harness import EXAMPLES, contains, equal, leafmost, main


def run(scenario):
    contains(scenario.read_text(), "\nexpect ")
    leafmost("run", scenario.with_suffix(".xml"), scenario, "--format", "none")


def run_example(scenario):
    equal(leafmost("run", scenario.with_suffix(".xml"), scenario, "--format", "none").stderr, "")


def cases(folder, test):
    return {f"test_{scenario.stem}": partial(test, scenario) for scenario in sorted(folder.glob("*.scenario"))}


main(cases(Path(__file__).resolve().parent, run) | cases(EXAMPLES, run_example))
