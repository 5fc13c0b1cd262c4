"""`leafmost run`."""
import json

from harness import EXAMPLES, contains, equal, leafmost, main, write

SHOOTER = EXAMPLES / "shooter.xml"
SCENARIO = EXAMPLES / "shooter.scenario"


def run(commands, form, status=0):
    return leafmost("run", SHOOTER, "-", "--format", form, stdin=commands, status=status)


def test_text():
    contains(run("press Escape\n", "text").stdout, "press Escape", "HUD.OpenMenu", "EscapeMenu")


def test_no_scenario_only_loads():
    contains(leafmost("run", SHOOTER).stdout, "HUD")


def test_jsonl():
    steps = [json.loads(line) for line in run("press Escape\nshow mode\n", "jsonl").stdout.splitlines()]
    equal([step["step"] for step in steps], sorted({step["step"] for step in steps}))
    assert all(step["kind"] and step["text"] for step in steps)
    call = next(step for step in steps if step["kind"] == "call")
    equal([call[key] for key in ("handler", "event", "target", "element", "phase")],
          ["resetIdleTimer", "KeyDown", "@root", "@root", "trickle"])
    equal((steps[-1]["kind"], steps[-1]["value"]), ("answer", "menu"))


def test_failed_expectation_gives_both_values_and_the_run_goes_on():
    done = run("expect mode = game\npress Escape\nexpect mode = menu\n", "tap", status=1)
    equal([line for line in done.stdout.splitlines() if not line.startswith("#")],
          ["TAP version 13", "not ok 1 - expect mode = game", "ok 2 - expect mode = menu", "1..2"])
    contains(done.stderr, "<stdin>:1:1: error: ", "game", "all")


def test_none_prints_nothing():
    equal(run("press Escape\nshow mode\n", "none").stdout, "")


def test_whole_scenario_is_checked_first():
    done = run("press Escape\npres W\nclick Resum\n", "text", status=2)
    equal(done.stdout, "")
    first, second = done.stderr.splitlines()
    contains(first, "<stdin>:2:1: error: ", "press")
    contains(second, "<stdin>:3:7: error: ", "Resume")


def test_bad_command_ends_the_run():
    done = run("open-gate\nexpect mode = all\n", "tap", status=2)
    contains(done.stdout, "Bail out!")
    assert "ok 1" not in done.stdout


def test_tap_bails_out_on_any_bad_input():
    write("bad.xml", "<layout><buton/></layout>")
    write("bad.scenario", "pres W")
    for *arguments, reason in (("bad.xml", "bad.xml:1:"), ("missing.xml", "missing.xml"),
                               (str(SHOOTER), "bad.scenario", "bad.scenario:1:"),
                               (str(SHOOTER), "gone", "gone"), (str(SHOOTER), "-", "<stdin>"),
                               ("The command line",)):
        version, last = leafmost("run", *arguments, "-f", "tap", status=2).stdout.splitlines()
        equal(version, "TAP version 13")
        assert last.startswith(f"Bail out! {reason}"), last


def test_empty_scenario_is_an_error():
    for text in ("", "\n# press Escape\n"):
        for arguments in (["run"], ["export"], ["diff", str(SHOOTER)]):
            contains(leafmost(*arguments, SHOOTER, "-", stdin=text, status=2).stderr, "has no commands")


def test_missing_scenario():
    contains(leafmost("run", SHOOTER, "没有.scenario", status=2).stderr, "没有.scenario: error: ")


def test_output_repeats_in_any_locale():
    for form in ("text", "jsonl", "tap"):
        arguments = ("run", SHOOTER, SCENARIO, "--format", form)
        equal(leafmost(*arguments, env={"LC_ALL": "C"}).stdout, leafmost(*arguments).stdout)


def test_scenario_as_editors_save_it():
    expected = leafmost("run", SHOOTER, SCENARIO, "--format", "tap").stdout
    for encoding in ("utf-8-sig", "utf-16"):
        write("场景.scenario", SCENARIO.read_text().replace("\n", " \r\n\t"), encoding)
        equal(leafmost("run", SHOOTER, "场景.scenario", "--format", "tap").stdout, expected)


def test_converted_examples_behave_the_same():
    for scenario in EXAMPLES.glob("*.scenario"):
        leafmost("convert", scenario.with_suffix(".xml"), "-o", "converted.xml", "--force")
        leafmost("run", "converted.xml", scenario, "--format", "none")


def test_shooter_scenario_ends_where_it_can_start_again():
    run(SCENARIO.read_text() * 3, "none")


main(globals())
