"""Each catalogue in po/ is complete for the strings that the sources have now, and keeps what must stay."""
import functools
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter

from harness import PROJECT, equal, main

PO = PROJECT / "po"
LANGUAGES = re.findall(r"^\w+$", (PO / "LINGUAS").read_text(), re.MULTILINE)
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]

CONVERSION = re.compile(r"%(?:(\d+)\$)?([-+#0]*\d*(?:\.(?:\d+|\*))?[lhz]*[a-zA-Z%])")
KEPT = {
    "slots": r"\{\w+\}",
    "markup": r"</?[A-Za-z][^<>]*>",
    "backticked names": r"`[^`]*`",
    "options": r"--[a-z][a-z-]*",
    "attributes": r'[a-z-]+=\\"[^"]*"',
    "rule codes": r"\b[DRPNW]\d+\b",
    "mnemonics": r"_(?=[A-Za-z])",
}


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True, **options).stdout


@functools.cache
def entries(language):
    """(original, translation, is fuzzy) for each string that a fresh extraction finds."""
    with tempfile.NamedTemporaryFile(suffix=".pot") as template:
        output_of("xgettext", "--from-code=UTF-8", *(f"--keyword={keyword}" for keyword in KEYWORDS),
                  "--files-from=po/POTFILES", "-o", template.name,
                  cwd=PROJECT, env={**os.environ, "GETTEXTDATADIRS": str(PO)})
        merged = output_of("msgmerge", "--quiet", "--no-fuzzy-matching", PO / f"{language}.po", template.name)
    found = []
    for block in merged.replace('"\n"', "").split("\n\n")[1:]:
        fields = dict(re.findall(r'^(msg\S+) "(.*)"$', block, re.MULTILINE))
        is_fuzzy = bool(re.search(r"^#,.*fuzzy", block, re.MULTILINE))
        found += [(fields.get("msgid_plural", fields["msgid"]), text, is_fuzzy)
                  for name, text in fields.items() if name.startswith("msgstr")]
    assert found, f"{language} has no entries"
    return found


def arguments(text):
    """The conversion that printf applies to each argument, by the argument's number."""
    conversions = [match for match in CONVERSION.findall(text) if match[1] != "%"]
    return sorted((int(number or place), kind) for place, (number, kind) in enumerate(conversions, 1))


def differences(original, translation):
    changed = [name for name, pattern in KEPT.items()
               if Counter(re.findall(pattern, original, re.ASCII))
               != Counter(re.findall(pattern, translation, re.ASCII))]
    return changed + ["printf's arguments"] * (arguments(original) != arguments(translation))


def test_each_source_is_in_potfiles():
    subprocess.run([PROJECT / "build-aux" / "update-potfiles", "--check"], stdout=sys.stderr, check=True)


def test_chinese_is_listed_and_each_catalogue_compiles():
    assert "zh_CN" in LANGUAGES
    equal(sorted(LANGUAGES), sorted(path.stem for path in PO.glob("*.po")))
    for language in LANGUAGES:
        output_of("msgfmt", "--check", "-o", "checked.mo", PO / f"{language}.po")


def test_nothing_is_untranslated_or_fuzzy():
    faults = [f"{language}: {original}" for language in LANGUAGES
              for original, translation, is_fuzzy in entries(language) if is_fuzzy or not translation]
    assert not faults, "\n".join(["Untranslated or fuzzy (see docs/translating.md):", *faults])


def test_translations_keep_placeholders_and_names():
    faults = [f"{language}: {', '.join(changed)}: {original}" for language in LANGUAGES
              for original, translation, _ in entries(language)
              if translation and (changed := differences(original, translation))]
    assert not faults, "\n".join(["These differ from the original:", *faults])


def test_differences_are_noticed():
    equal(differences("{key} at %s:%u", "第 %2$u 行的 %1$s：{key}"), [])
    equal(differences("%s:%u", "%u：%s"), ["printf's arguments"])
    equal(differences("{key} fired", "{按键} 触发"), ["slots"])
    equal(differences("<b>closed</b>", "<b>关闭"), ["markup"])
    equal(differences("Click `Row`.", "点击 `行`。"), ["backticked names"])
    equal(differences("_Open", "打开"), ["mnemonics"])
    equal(differences("See R59.", "见 R95。"), ["rule codes"])


main(globals())
