"""Runs the cases of tests/rules/*.cases, and checks that every modelled rule has a test.

    == R44 P20: A title, after the rules that the case depends on
    <activatable id="Menu" back-handler="true"><button id="Ok" at="0 0 100 50"/></activatable>
    activate Menu; press Escape => fired = Menu.Back, active Menu = false

XML goes inside <layout>, after the XML that stands before the file's first case. A case with none has the
layout of the one before. `at` is short for an absolute left, top, width and height. Other lines are commands,
with what to expect of them after `=>`. A line `start COMMANDS` gives the layout's attribute, and `status N`
the exit status. Words on the command line pick the cases whose heading holds one of them.
"""
import re
import sys
from dataclasses import dataclass, field
from functools import partial

from harness import PROJECT, equal, leafmost, main, write

CODE = r"\b[DRPNW]\d+\b"
COMMAND = r'(?:"[^"]*"|[^;"])+'
PLACE = r'style="position: absolute; left: \1px; top: \2px; width: \3px; height: \4px"'


@dataclass
class Case:
    heading: str
    xml: list[str] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)
    start: str = ""
    status: int = 0

    def add(self, line, place):
        word, _, rest = line.partition(" ")
        if line.startswith(("<", " ")):
            self.xml.append(re.sub(r'\bat="(\d+) (\d+) (\d+) (\d+)"', PLACE, line))
        elif word == "start":
            self.start = rest
        elif word == "status":
            self.status = int(rest)
        elif line and word != "#":
            commands, _, facts = line.partition("=>")
            self.commands += [(place, text.strip()) for text in re.findall(COMMAND, commands)]
            self.commands += [(place, f"expect {fact.strip()}") for fact in facts.split(",") if fact]


def read_cases(path):
    entries = [Case("")]
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line.startswith("== "):
            entries.append(Case(f"{path.stem}: {line[3:]}"))
        else:
            entries[-1].add(line, f"{path.name}:{number}")
    shared, *cases = entries
    for before, case in zip(cases, cases[1:]):
        if not case.xml:
            case.xml, case.start = before.xml, case.start or before.start
    for case in cases:
        case.xml = shared.xml + case.xml
    return cases


def run(case):
    assert case.status or any(text.startswith("expect ") for _, text in case.commands), "nothing is expected"
    write("layout.xml", "\n".join([f'<layout version="1" start="{case.start}">', *case.xml, "</layout>"]))
    write("scenario", "\n".join(text for _, text in case.commands))
    try:
        leafmost("run", "layout.xml", "scenario", "--format", "none", status=case.status)
    except AssertionError as error:
        message = str(error)
        for line, (place, _) in enumerate(case.commands, 1):
            message = re.sub(rf"scenario:{line}:\d+", place, message)
        raise AssertionError(message) from None


def every_modelled_rule_is_named():
    manual = (PROJECT / "docs" / "rules.md").read_text()
    rules = re.findall(rf"^#+ ({CODE}):.*\n\n.*\n\n\*(.*)\*$", manual, re.M)
    equal(len(rules), len(re.findall(rf"^#+ {CODE}:", manual, re.M)))
    names = [case.heading.split(":")[1] for case in CASES]
    for folder in ("dispatch", "router"):
        for path in (PROJECT / "tests" / folder).glob("*.c"):
            names += re.findall(r'g_test_add_func\("(.*)"', path.read_text())
    named = set(re.findall(CODE, " ".join(names)))
    equal([code for code, origin in rules if "not modelled" not in origin and code not in named], [])


CASES = [case for path in sorted(PROJECT.glob("tests/rules/*.cases")) for case in read_cases(path)]
TESTS = {f"test_{case.heading}": partial(run, case) for case in CASES}
TESTS["test_every_modelled_rule_is_named"] = partial(every_modelled_rule_is_named)
main({name: test for name, test in TESTS.items() if any(word in name for word in sys.argv[1:] or [""])})
