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
    done = leafmost("lesson", write("a.lesson", LESSON % "<check>\nexpect value Mute = false</check>"), status=1)
    contains(done.stderr, "a.lesson:3:1: error:")


def test_missing_layout():
    contains(leafmost("lesson", write("a.lesson", LESSON % ""), status=2).stderr, "menu.xml")


main(globals())
