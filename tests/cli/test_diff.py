from harness import EXAMPLES, PROJECT, contains, equal, leafmost, main, write

TRAP = PROJECT / "tests" / "scenarios" / "core-deactivate-before-push-trap.xml"
SHOOTER = EXAMPLES / "shooter.xml"


def test_shifts_are_no_difference():
    write("new.xml", SHOOTER.read_text().replace("<stack", "<widget/>\n\n<stack", 1))
    contains(leafmost("diff", SHOOTER, "new.xml", EXAMPLES / "shooter.scenario").stdout, "behave alike")


def test_first_difference_has_both_outcomes():
    write("new.xml", SHOOTER.read_text().replace('do="push MenuLayer Settings"',
                                                 'do="deactivate EscapeMenu; push MenuLayer Settings"'))
    inputs = "press Escape\n\nclick Options\npress Escape\n"
    done = leafmost("diff", SHOOTER, "new.xml", "-", stdin=inputs, status=1)
    contains(done.stdout, "line 3 of the scenario: click Options", "+ new.xml: ",
             "-   stack MenuLayer = EscapeMenu Settings\n", "+   stack MenuLayer = Settings\n")
    equal(done.stderr, "")


def test_scenario_must_fit_both():
    done = leafmost("diff", SHOOTER, TRAP, "-", stdin="click Subtitles\n", status=2)
    contains(done.stderr, "<stdin>:1:7: error:", f"{TRAP}: error: the scenario does not fit")


def test_command_that_neither_can_run():
    done = leafmost("diff", SHOOTER, SHOOTER, "-", stdin="click Resume\n", status=2)
    contains(done.stderr, "<stdin>:1:1: error:")


def test_start_command_that_neither_can_run():
    write("a.xml", '<layout start="open-gate"/>')
    done = leafmost("diff", "a.xml", "a.xml", "-", stdin="press X\n", status=2)
    contains(done.stderr, "a.xml:1:", "no close-gate to match")
    equal(done.stdout, "")


main(globals())
