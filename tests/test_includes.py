#!/usr/bin/env python3
"""A folder includes only the folders before it: those of core/meson.build in order, then ui's, then app."""
import re
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
# The two engines know nothing of each other, although one of them has to be listed first.
FORBIDDEN = {("core/router", "core/dispatch")}
TOOLKIT = r"gtk/|gdk/|gsk/|gtksourceview/|adwaita\.h"


def listed_folders(top):
    names = re.findall(r"^subdir\('(.*)'\)", (PROJECT / top / "meson.build").read_text(), re.MULTILINE)
    return [f"{top}/{name}" for name in names]


ORDER = [*listed_folders("core"), *listed_folders("ui"), "app"]


def find_faults(folder, text):
    if folder not in ORDER:
        yield "is in a folder that meson.build does not list"
        return
    for header in re.findall(r'^\s*#\s*include "(.*/.*)"', text, re.MULTILINE):
        target = str(Path(header if header.startswith(("ui/", "app/")) else f"core/{header}").parent)
        if target not in ORDER[:ORDER.index(folder) + 1] or (folder, target) in FORBIDDEN:
            yield f"may not include {header}"
    if folder.startswith("core/") and re.search(rf"#\s*include <({TOOLKIT})", text):
        yield "may not include GTK"


def main():
    assert list(find_faults("core/base", '#include "sim/lm-sim.h"\n#include <gtk/gtk.h>')) == [
        "may not include sim/lm-sim.h", "may not include GTK"]
    files = [path.relative_to(PROJECT) for top in ("core", "ui", "app")
             for path in sorted((PROJECT / top).rglob("*.[ch]"))]
    assert files
    faults = [f"{file} {fault}" for file in files
              for fault in find_faults(str(file.parent), (PROJECT / file).read_text())]
    sys.exit("\n".join(faults) or None)


main()
