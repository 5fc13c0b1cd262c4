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
                               ("The command line",), (str(SHOOTER), "--bogus", "The command line")):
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


def run_layout(content, commands, form="text", engine="combined", status=0):
    write("a.xml", f'<layout><settings engine="{engine}"/>\n{content}</layout>')
    return leafmost("run", "a.xml", "-", "-f", form, stdin=commands, status=status)


def test_a_control_value_out_of_range_is_an_error():
    for engine, control, message in (
            ("unreal", '<slider step="-1"/>', '"step" must be above 0'),
            ("unreal", '<slider value="2"/>', "from 0 to 1"),
            ("unreal", '<switcher value="2"><label/><label/></switcher>', "from 0 to 1"),
            ("unreal", '<tabs value="1" switcher="S"/><switcher id="S"><label/></switcher>', "from 0 to 0"),
            ("unreal", '<dropdown choices="A,B" value="2"/>', "from -1 to 1"),
            ("unity", '<slider integer="true" value="1.5"/>', "whole number"),
            ("unity", '<slider page-size="-1"/>', "0 or more"),
            ("unity", '<tabs choices="A,B" value="-1"/>', "from 0 to 1"),
            ("unity", '<radio-group choices="A" value="2"><radio/></radio-group>', "from -1 to 1"),
            ("unity", '<list items="3" value="3"/>', "from -1 to 2"),
            ("unity", '<list items="-1"/>', "0 or more"),
            ("unity", '<text-field max-length="-2"/>', "-1 for no limit"),
            ("unity", '<text-field max-length="2" value="abc"/>', "longer than max-length")):
        contains(run_layout(control, "tick", engine=engine, status=2).stderr, "a.xml:2:", "error: ", message)


def test_an_imported_control_value_is_clamped():
    equal(run_layout('<slider id="S" type="Slider" value="20"/>', "expect value S = 10").stderr, "")


def test_setting_a_value_out_of_range_warns():
    done = run_layout('<slider id="S"/>', "set S value 20\nexpect value S = 10")
    contains(done.stderr, "<stdin>:1:13: warning: ", "from 0 to 10")


def test_an_ignored_attribute_warns():
    for engine, control in (("unreal", '<slider inverted="true"/>'),
                            ("unreal", '<text-field accepts="number"/>'),
                            ("unity", '<slider step="1"/>'), ("unity", '<button action-in-bar="true"/>')):
        contains(run_layout(control, "tick", engine=engine).stderr, "a.xml:2:", "does nothing here")


def test_a_line_break_in_a_value_is_spelled_out():
    contains(run_layout('<text-field id="F" value="a&#10;b"/>', "show value F", "answers").stdout, "a\\nb")


def test_answers_call_an_unnamed_handler_by_its_event():
    layout = '<button id="B"><on event="KeyDown" do="stop"/></button>'
    text = run_layout(layout, "focus B\npress X\nwhy on@1", "answers").stdout
    contains(text, "the KeyDown handler there stopped it", "The KeyDown handler on B ran")
    contains(run_layout(layout, "focus B\npress X", "jsonl").stdout, '"on@1"')


def test_unreal_cites_no_dispatcher_rule():
    layout = '<button id="B"><on event="KeyDown" do="stop"/></button>'
    lines = run_layout(layout, "focus B\npress X\nclick B\nwhy on@1", "jsonl", "unreal").stdout.splitlines()
    rules = {json.loads(line).get("rule") or "" for line in lines}
    assert "W2" in rules
    equal([rule for rule in rules if rule.startswith("D")], [])


main(globals())
