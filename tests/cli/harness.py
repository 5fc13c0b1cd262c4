"""Runs the built program as a user would. A test file defines test_* functions and ends with main(globals()).

Each test starts in an empty folder of its own. LEAFMOST names the program; the output is TAP.
"""
import contextlib
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
EXAMPLES = PROJECT / "app" / "examples"
PROGRAM = Path(os.environ.get("LEAFMOST", PROJECT / "build" / "app" / "leafmost")).resolve()


def leafmost(*arguments, status=0, stdin="", env=None, stdout=subprocess.PIPE, prepare=None):
    """Checks the exit status, and returns the result with its stdout and stderr as text.

    `prepare` is called in the new process, before the program starts.
    """
    done = subprocess.run([PROGRAM, *arguments], input=stdin, stdout=stdout, stderr=subprocess.PIPE,
                          encoding="utf-8", env={**os.environ, **(env or {})}, preexec_fn=prepare)
    assert done.returncode == status, f"{arguments} exited {done.returncode}, not {status}:\n{done.stderr}"
    return done


def write(name, text, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def equal(actual, expected):
    assert actual == expected, f"{actual!r} is not {expected!r}"


def contains(text, *parts):
    for part in parts:
        assert part in text, f"{part!r} is not in {text!r}"


def main(names):
    tests = {name: test for name, test in names.items() if name.startswith("test_")}
    failed = False
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests.items(), 1):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            try:
                test()
                print(f"ok {number} {name}", flush=True)
            except Exception:
                failed = True
                print(f"not ok {number} {name}", flush=True)
                traceback.print_exc()
    sys.exit(failed)
