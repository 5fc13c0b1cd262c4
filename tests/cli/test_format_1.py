"""Files of format version 1 keep working. tests/format-1 holds them as 0.1.0 had them: never edit them."""
from harness import PROJECT, equal, leafmost, main

FOLDER = PROJECT / "tests" / "format-1"


def test_scenarios_pass():
    for name in ("form", "nested", "shooter"):
        done = leafmost("run", FOLDER / f"{name}.xml", FOLDER / f"{name}.scenario", "--format", "none")
        equal(done.stderr, "")


def test_lessons_pass_their_checks():
    for name in ("01-propagation", "06-escape"):
        equal(leafmost("lesson", FOLDER / f"{name}.lesson").stderr, "")


main(globals())
