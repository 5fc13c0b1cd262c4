"""The README and the manual: their links lead somewhere, and their examples run."""
import re

from harness import PROJECT, leafmost, main, write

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
    """A fenced `xml` block that is a whole layout must load, and a `scenario` block pass on the last one."""
    scenarios = 0
    for page in PAGES:
        layout = f"{page.stem}.xml"
        for language, text in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
            if language == "xml" and text.startswith("<layout") and text.endswith("</layout>\n"):
                leafmost("inspect", write(layout, text))
            elif language == "scenario":
                leafmost("run", layout, "-", stdin=text)
                scenarios += 1
    assert scenarios > 0


main(globals())
