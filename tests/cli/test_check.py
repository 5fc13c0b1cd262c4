"""`leafmost check`: its reports, options and exit status."""
import json

from harness import EXAMPLES, PROJECT, contains, equal, leafmost, main, write

CASES = PROJECT / "tests" / "check" / "cases"
TRAP = CASES / "no-way-back.broken.xml"


def report(*arguments, status):
    return json.loads(leafmost("check", *arguments, "--format", "json", status=status).stdout)


def test_text_reads_like_a_compiler():
    contains(leafmost("check", TRAP, status=1).stdout,
             f"{TRAP}:11:5: warning: The player can neither close nor leave Pause", "[no-way-back]\n",
             "      press Escape\n", f"{TRAP}: 1 finding. The search is complete")


def test_json_scenario_runs():
    found = report(CASES / "focus-lost.broken.xml", status=1)
    finding, = found["findings"]
    equal([finding[key] for key in ("code", "severity", "line", "element")],
          ["focus-lost", "warning", 11, "Pause"])
    equal(found["complete"], True)
    fault = "expect input-method = gamepad\nexpect mode = menu\nexpect focus = none\n"
    leafmost("run", finding["file"], "-", stdin=finding["scenario"] + fault)


def test_a_note_is_no_failure():
    finding, = report(CASES / "unreachable-screen.broken.xml", status=0)["findings"]
    equal((finding["severity"], finding["scenario"]), ("note", None))


def test_sarif():
    write("my menus/暂停.xml", TRAP.read_text())
    run, = json.loads(leafmost("check", "my menus/暂停.xml", "--format", "sarif", status=1).stdout)["runs"]
    result, = run["results"]
    equal(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
    location = result["locations"][0]["physicalLocation"]
    equal(location["artifactLocation"]["uri"], "my%20menus/%E6%9A%82%E5%81%9C.xml")
    equal(location["region"]["startLine"], 11)


def test_many_files_and_a_bad_one():
    write("menu.uxml", '<UXML><Button name="Play" text="Play"/><VisualElement name="Veil" '
                       'style="position: absolute; width: 100%; height: 100%"/></UXML>')
    found = report(TRAP, "missing.xml", "menu.uxml", status=2)
    equal([finding["element"] for finding in found["findings"]], ["Pause", "Veil"])
    equal(found["states"], sum(each["states"] for each in found["files"]))


def test_allow_on_the_root_covers_the_screens():
    write("allowed.xml", TRAP.read_text().replace('version="1"', 'version="1" allow="no-way-back"'))
    equal(report("allowed.xml", status=0)["findings"], [])


def test_limits():
    found = report(TRAP, "--max-states", "2", status=0)
    equal((found["states"], found["complete"]), (2, False))
    contains(leafmost("check", TRAP, "--max-seconds", "1e-9").stdout, "partial", "time limit")
    contains(leafmost("check", TRAP, "--max-states", "0", status=2).stderr, "--max-states")


def test_reach():
    shooter = EXAMPLES / "shooter.xml"
    scenario = leafmost("check", shooter, "--reach", "leafmost = VideoTab").stdout
    equal(len(scenario.splitlines()), 3)
    leafmost("run", shooter, "-", stdin=scenario + "expect leafmost = VideoTab\n")
    contains(leafmost("check", shooter, "--reach", "mode = game", status=1).stderr, "The search is complete")
    contains(leafmost("check", shooter, "--reach", "leafmost = VidoTab", status=2).stderr,
             "--reach: ", "VideoTab")


def test_dot():
    contains(leafmost("check", TRAP, "--format", "dot", status=1).stdout, "digraph", "dead end", "s0 -> s1")


def test_examples_have_no_warning():
    examples = sorted(path for path in EXAMPLES.glob("*.xml") if not path.name.endswith(".gresource.xml"))
    assert examples
    equal(report(*examples, status=0)["complete"], True)


def test_start_command_that_cannot_run_is_bad_input():
    done = leafmost("check", write("a.xml", '<layout start="open-gate"/>'), status=2)
    contains(done.stderr, "a.xml:1:", "no close-gate to match")


main(globals())
