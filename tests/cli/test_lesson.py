"""leafmost lesson."""
from harness import contains, equal, leafmost, main, write

LESSON = """<lesson layout="menu.xml"><title>Mine</title>
  <page><title>Mute</title><question fact="value Mute">Is it on?</question><run>click Mute</run>%s</page>
</lesson>"""


def test_prints_answers_with_the_layout_beside_it():
    write("课/menu.xml", '<layout><toggle id="Mute"/></layout>')
    equal(leafmost("lesson", write("课/a.lesson", LESSON % "")).stdout, "Mine\n  1. Mute → true\n")


def test_false_claim():
    write("menu.xml", '<layout><toggle id="Mute"/></layout>')
    lesson = write("a.lesson", LESSON % "<check>\nexpect value Mute = false</check>")
    done = leafmost("lesson", lesson, status=1)
    contains(done.stderr, "a.lesson:3:1: error:")


def test_missing_layout():
    contains(leafmost("lesson", write("a.lesson", LESSON % ""), status=2).stderr, "menu.xml")


def test_a_warning_is_not_why_a_solution_fails():
    write("menu.xml", '<layout><toggle id="Mute" text="Mute" style="glow: 1"/></layout>')
    write("a.lesson", """<lesson layout="menu.xml"><title>Mine</title><page><title>Mute</title>
        <goal>expect value Mute = true</goal><solution find="glow: 1" replace="glow: 2"/></page></lesson>""")
    contains(leafmost("lesson", "a.lesson", status=1).stderr, "does not pass the goal: expected value Mute")


def test_solution_of_a_utf16_layout():
    write("menu.xml", '<layout><toggle id="Mute" value="false"/></layout>', "utf-16")
    leafmost("lesson", write("a.lesson", """<lesson layout="menu.xml"><title>Mine</title>
        <page><title>Mute</title>
        <goal>expect value Mute = true</goal><solution find="false" replace="true"/></page></lesson>"""))


def test_comment_does_not_end_a_layout():
    layout = '<layout><!-- was <layout></layout> --><toggle id="Mute"/></layout>'
    write("a.lesson", LESSON.replace(' layout="menu.xml"', "") % layout)
    contains(leafmost("lesson", "a.lesson").stdout, "Mute → true")


main(globals())
