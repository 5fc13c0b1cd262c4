"""`leafmost inspect`."""
import json
import math
import os
import subprocess

from harness import EXAMPLES, contains, equal, leafmost, main, write

LAYOUT = """<layout width="800" height="600" start="push Menus Title; push Menus Options">
  <stack id="Menus" transition="0"/>
  <stack id="Dialogs"/>
  <screens>
    <activatable id="Title"/>
    <activatable id="Options" input-mode="menu" focus-target="Apply">
      <button id="Apply" style="margin-left: 10.25px; width: 100px; height: 40px"/>
      <label id="Hint" visibility="collapsed" enabled="false"/>
    </activatable>
    <activatable id="Unused"/>
  </screens>
</layout>"""


def elements(path, **options):
    return json.loads(leafmost("inspect", path, "--format", "json", **options).stdout)["elements"]


def test_element():
    path = write("menu.xml", LAYOUT)
    text = leafmost("inspect", path, "--element", "Apply").stdout
    contains(text, "margin 0 0 0 10.25\n")
    contains(text, "100 wide: set by its inline style\n")
    contains(text, "Inline style  menu.xml:7\n  margin-left: 10.25px\n")
    contains(leafmost("inspect", path, "--element", "Aply", status=2).stderr, 'no element has the id "Aply"')


def test_json():
    found = {element["id"]: element for element in elements(write("menu.xml", LAYOUT))}
    equal(list(found), ["@root", "Menus", "Title", "Options", "Apply", "Hint", "Dialogs"])
    equal(found["Apply"], {"id": "Apply", "type": "button", "parent": "Options", "rect": [10.25, 0, 100, 40],
                           "visibility": "visible", "focusable": True, "tag": "button", "name": "Apply",
                           "file": "menu.xml", "handlers": []})
    equal((found["@root"]["parent"], found["@root"]["rect"]), (None, [0, 0, 800, 600]))
    equal([name for name in found if found[name]["rect"] is None], ["Title", "Hint", "Dialogs"])


def test_text():
    equal(leafmost("inspect", write("menu.xml", LAYOUT)).stdout, """\
@root <layout> 0,0 800x600
  Menus <stack> 0,0 800x600 self-hit-test-invisible
    Title <activatable> self-hit-test-invisible covered inactive layer=0
    Options <activatable> 0,0 800x600 self-hit-test-invisible active receiving active-root leafmost layer=4
      Apply <button> 10.25,0 100x40 focusable focus
      Hint <label> collapsed disabled
  Dialogs <stack> collapsed

engine = combined
roots = Title Options
active-root = Options
leafmost = Options
mode = menu
config-source = Options
mouse-capture = none
focus = Apply
action-bar = none
""")


def test_bar_buttons_are_elements():
    found = [element for element in elements(EXAMPLES / "shooter.xml") if element["parent"] == "Bar"]
    equal([(element["id"], element["focusable"]) for element in found],
          [("Bar.ToggleLoadout", False), ("Bar.OpenMenu", False)])


def test_names_stay_text():
    write("names.xml", r'<layout><widget id="&quot;菜单&quot; \ &lt;&amp;"/></layout>')
    equal(elements("names.xml", env={"LC_ALL": "C"})[1]["id"], r'"菜单" \ <&')


def test_numbers_in_a_locale_with_a_decimal_comma():
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"], check=True)
    german = {"LOCPATH": os.getcwd(), "LC_ALL": "de_DE.UTF-8"}
    equal(subprocess.check_output(["/usr/bin/printf", "%.1f", "1"], env=german), b"1,0")
    write("menu.xml", LAYOUT)
    for arguments in (["inspect"], ["inspect", "--format=json"], ["convert"]):
        equal(leafmost(*arguments, "menu.xml", env=german).stdout, leafmost(*arguments, "menu.xml").stdout)


def test_enormous_sizes_give_valid_json():
    nested = '<widget style="width: 1000000%; margin-left: 1000000%">' * 20 + "</widget>" * 20
    for element in elements(write("big.xml", f"<layout>{nested}</layout>")):
        assert all(map(math.isfinite, element["rect"])), element


def test_engine():
    write("menu.uxml", '<UXML xmlns="UnityEngine.UIElements"><Button name="Play"/></UXML>')
    equal(json.loads(leafmost("inspect", "menu.uxml", "-f", "json").stdout)["engine"], "unity")
    write("menu.xml", leafmost("convert", "menu.uxml").stdout)
    contains(leafmost("inspect", "menu.xml").stdout, "engine = unity")
    done = leafmost("inspect", write("bad.xml", '<layout><settings engine="godot"/></layout>'), status=2)
    contains(done.stderr, "bad.xml:1:", '"godot"', "combined", "unity")


def test_a_project_with_the_old_input_manager_submits_with_space():
    for handler, submits in ((0, True), (1, False), (2, False)):
        for folder in ("Assets", "ProjectSettings"):
            os.makedirs(f"Game{handler}/{folder}")
        write(f"Game{handler}/ProjectSettings/ProjectSettings.asset",
              f"Player:\r\n  activeInputHandler: {handler}\r\n")
        menu = write(f"Game{handler}/Assets/menu.uxml", '<UXML xmlns="UnityEngine.UIElements"/>')
        equal('space-submits="true"' in leafmost("convert", menu).stdout, submits)


def test_screen():
    write("menu.xml", LAYOUT)
    contains(leafmost("inspect", "menu.xml", "--screen", "640x360").stdout, "Menus <stack> 0,0 640x360")
    contains(leafmost("convert", "menu.xml", "--screen=640X360").stdout, 'width="640" height="360"')
    for size in ("640", "0x360", "640x360x2", "-1x5", "x", "1x1000001"):
        done = leafmost("inspect", "menu.xml", f"--screen={size}", status=2)
        contains(done.stderr, "--screen: error: ", size)


def test_format():
    write("menu.xml", LAYOUT)
    contains(leafmost("inspect", "-f", "JSON", "menu.xml").stdout, '{"elements": [')
    contains(leafmost("inspect", "menu.xml", "--format", "yaml", status=2).stderr, '"yaml"', "text, json")


def test_bad_file_prints_no_tree():
    done = leafmost("inspect", write("bad.xml", "<layout><buton/></layout>"), "--format", "json", status=2)
    contains(done.stderr, "bad.xml:1:9: error: ")
    equal(done.stdout, "")


def test_runaway_start():
    write("loop.xml", """<layout start="send Change A">
      <widget id="A"><on id="echo" event="Change" do="send Change A immediate"/></widget></layout>""")
    contains(leafmost("inspect", "loop.xml", status=1).stderr, "loop.xml:", "error: ", "echo → echo")


main(globals())
