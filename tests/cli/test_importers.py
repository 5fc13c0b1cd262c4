"""Each importer's output for a small project, and the options that importers take.

To rewrite the golden files after a change, run this with LEAFMOST_UPDATE_GOLDEN=1 and read the diff.
"""
import contextlib
import json
import os

from harness import PROJECT, contains, equal, leafmost, main

GOLDEN = PROJECT / "tests" / "import" / "golden"
LAYOUT = GOLDEN / "layout" / "menu.xml"
UXML = GOLDEN / "unity" / "Assets" / "UI" / "Pause.uxml"
THEME = UXML.with_suffix(".uss")


def compare(project, *arguments, is_imported=True):
    """The golden file holds the messages, the converted layout, and the provenance of its values."""
    with contextlib.chdir(GOLDEN / project):
        converted = leafmost("convert", *arguments)
        actual = converted.stderr + converted.stdout
        if is_imported:
            actual += "\n" + leafmost("inspect", "--provenance", *arguments).stdout.split("\n\n")[-1]
    golden = GOLDEN / f"{project}.golden"
    if os.environ.get("LEAFMOST_UPDATE_GOLDEN"):
        golden.write_text(actual, encoding="utf-8")
    equal(actual, golden.read_text(encoding="utf-8"))


def test_layout():
    compare("layout", "menu.xml", is_imported=False)


def test_uxml():
    compare("unity", "Assets/UI/Pause.uxml")


def test_unreal_dump():
    compare("unreal", "game.log", "--input-ini", "DefaultInput.ini")


def test_provenance_in_json():
    elements = json.loads(leafmost("inspect", UXML, "--provenance", "--format", "json").stdout)["elements"]
    provenance = {element["id"]: element["provenance"] for element in elements}
    contains(provenance["Menu"]["read"], "id", "visibility")
    contains(provenance["Action@2"]["inferred"], "id")
    contains(provenance["Action"]["defaulted"], "focusable")
    contains(leafmost("inspect", LAYOUT, "--provenance", status=2).stderr, "only to imported files")


def test_option_must_apply_to_a_file():
    contains(leafmost("inspect", LAYOUT, "--theme", THEME, status=2).stderr, "--theme does not apply")
    contains(leafmost("inspect", UXML, "--input-ini", THEME, status=2).stderr, "--input-ini does not apply")
    for files in ((UXML, LAYOUT), (LAYOUT, UXML)):
        contains(leafmost("check", *files, "--theme", THEME, status=1).stdout, "Pause.uxml", "menu.xml")


def test_check_does_not_clear_a_dump_with_unknown_keys():
    contains(leafmost("check", GOLDEN / "unreal" / "game.log", status=3).stdout, "not known which key")


main(globals())
