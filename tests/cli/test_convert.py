"""`leafmost convert`, and with it how every subcommand reads and writes files."""
import os
from pathlib import Path

from harness import EXAMPLES, contains, equal, leafmost, main, write

LAYOUT = '<layout version="1">\n  <button id="开始" text="&lt;Play&gt;" style="width: 10.5px"/>\n</layout>\n'


def test_output_file_holds_what_is_printed():
    printed = leafmost("convert", EXAMPLES / "shooter.xml").stdout
    contains(printed, 'id="EscapeMenu"')
    equal(leafmost("convert", EXAMPLES / "shooter.xml", "-o", "out.xml").stdout, "")
    equal(Path("out.xml").read_text(), printed)
    equal(leafmost("convert", "out.xml", "-o", "-").stdout, printed)


def test_names_and_text_in_any_locale():
    write("菜单 1/主.xml", LAYOUT)
    expected = leafmost("convert", "菜单 1/主.xml").stdout
    contains(expected, 'id="开始"')
    for locale in ("C", "POSIX", "xx_YY.missing"):
        env = {"LC_ALL": locale}
        leafmost("convert", "菜单 1/主.xml", "-o", "输出.xml", "--force", env=env)
        equal(Path("输出.xml").read_text(), expected)
        contains(leafmost("convert", "没有.xml", status=2, env=env).stderr, "没有.xml: error: ")
        contains(leafmost("convert", "--help", env=env).stdout, "[OPTION…]")


def test_files_as_editors_save_them():
    expected = leafmost("convert", write("plain.xml", LAYOUT)).stdout
    for encoding in ("utf-8-sig", "utf-16"):
        write("saved.xml", LAYOUT.replace("\n", "\r\n"), encoding)
        equal(leafmost("convert", "saved.xml").stdout, expected)


def test_errors_have_places_and_leave_the_output_alone():
    write("bad.xml", '<layout>\n  <buton/>\n  <label txet="a"/>\n</layout>')
    write("out.xml", "old")
    done = leafmost("convert", "bad.xml", "-o", "out.xml", "--force", status=2)
    first, second = done.stderr.splitlines()
    contains(first, "bad.xml:2:3: error: ", "button")
    contains(second, "bad.xml:3:10: error: ", "text")
    equal(Path("out.xml").read_text(), "old")


def test_unreadable_input():
    os.mkdir("folder")
    contains(leafmost("convert", "missing.xml", status=2).stderr, "missing.xml: error: ", "No such file")
    contains(leafmost("convert", "folder", status=2).stderr, "folder: error: ",
             "not an Unreal or Unity project")
    contains(leafmost("convert", write("empty.xml", ""), status=2).stderr, "empty.xml", "error: ")


def test_unwritable_output():
    write("menu.xml", LAYOUT)
    os.mkdir("folder")
    for output in ("missing/out.xml", "folder"):
        done = leafmost("convert", "menu.xml", "-o", output, status=2)
        contains(done.stderr, f"{output}: error: cannot write the file")
    equal(sorted(os.listdir()), ["folder", "menu.xml"])


def test_input_is_never_replaced():
    write("menu.xml", LAYOUT)
    done = leafmost("convert", "menu.xml", "-o", "./menu.xml", "--force", status=2)
    contains(done.stderr, "would replace it")
    equal(Path("menu.xml").read_text(), LAYOUT)


def test_existing_file_needs_force():
    write("menu.xml", LAYOUT)
    edited = write("out.xml", "edited")
    contains(leafmost("convert", "menu.xml", "-o", edited, status=2).stderr, "out.xml: error: ", "--force")
    equal(edited.read_text(), "edited")
    leafmost("convert", "menu.xml", "-o", edited, "--force")
    contains(edited.read_text(), 'id="开始"')
    contains(leafmost("convert", "menu.xml", "--force", status=2).stderr, "--force applies only")


def test_name_must_fit_a_layout():
    write("menu.xml", LAYOUT)
    for name in ("out.uxml", "out.JSON"):
        contains(leafmost("convert", "menu.xml", "-o", name, status=2).stderr, "“.xml”")
    equal(os.listdir(), ["menu.xml"])


def test_file_name_cannot_drive_the_terminal():
    assert "\x1b" not in leafmost("convert", "\x1b[2J.xml", status=2).stderr


main(globals())
