"""The README and the manual: their links lead somewhere, and their examples run."""
import re

from harness import EXAMPLES, PROJECT, leafmost, main, write

PAGES = sorted([*PROJECT.glob("README*.md"), *(PROJECT / "docs").glob("*.md")])


def test_links():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}, which is missing"


def test_readme_lists_each_page():
    readme = (PROJECT / "README.md").read_text()
    for page in (PROJECT / "docs").glob("*.md"):
        assert f"(docs/{page.name})" in readme, f"README.md does not list docs/{page.name}"


def test_examples():
    """A fenced `xml` block that is a whole layout or lesson must load, and a `scenario` block pass.

    A scenario goes on from those before it, on the page's last layout or else on the shooter example.
    """
    scenarios = 0
    for page in PAGES:
        layout, commands = EXAMPLES / "shooter.xml", ""
        for language, text in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
            if language == "xml" and text.startswith("<layout") and text.endswith("</layout>\n"):
                layout, commands = write(f"{page.stem}.xml", text), ""
                leafmost("inspect", layout)
            elif language == "xml" and text.startswith("<lesson"):
                leafmost("lesson", write(f"{page.stem}.lesson", text))
            elif language == "scenario":
                commands += text
                leafmost("run", layout, "-", stdin=commands)
                scenarios += 1
    assert scenarios > 0


def test_lessons_are_listed():
    page = (PROJECT / "docs" / "lessons.md").read_text()
    for number, lesson in enumerate(sorted((PROJECT / "app" / "lessons").glob("*.lesson")), 1):
        title = leafmost("lesson", lesson).stdout.splitlines()[0]
        assert f"| {number} | {title} |" in page, f"docs/lessons.md does not list {title}"


main(globals())
