"""The README and the manual: their links lead somewhere, and their examples run."""
import re

from harness import EXAMPLES, PROJECT, equal, leafmost, main, write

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


def test_cited_rules_exist():
    """The program aborts on showing a rule that no table has, and only when it shows it."""
    rules = set(re.findall(r"^#+ ([DRPNW]\d+):", (PROJECT / "docs" / "rules.md").read_text(), re.MULTILINE))
    sources = [path for folder in ("core", "ui", "app") for path in (PROJECT / folder).rglob("*.[ch]")]
    cited = {(path.name, family + number) for path in sources
             for family, number in re.findall(r"\bLM_([DRPNW])\((\d+)\)", path.read_text())}
    cited |= {(page.name, code) for page in PAGES for code in re.findall(r"\bP\d+\b", page.read_text())}
    equal(sorted(pair for pair in cited if pair[1] not in rules), [])


main(globals())
