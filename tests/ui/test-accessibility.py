"""Reads the real window through AT-SPI, as a screen reader does, and uses it with the keyboard alone."""
import os
import subprocess
import sys
import tempfile
import time
import unittest

# The AT-SPI library warns that GTK 4.8 has no cache. Only the window's own warnings are to be fatal.
G_DEBUG = os.environ.pop("G_DEBUG", "")

try:
    import pyatspi  # type: ignore[import]
    from gi.repository import GLib  # type: ignore[import]
except ImportError:
    print("python3-pyatspi is not installed")
    sys.exit(77)

PATIENCE_SECONDS = 60
CONTROLS = {
    "push button", "toggle button", "check box", "radio button", "page tab", "slider", "entry", "text",
    "combo box", "list", "list box", "tree",
}


def wait_for(find, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return found


def press(*keys):
    subprocess.run(["xdotool", "key", *keys], check=True)


def walk(node, path=()):
    """Gives each node with its ancestors. A node that went while it was being read is None."""
    for child in node:
        if child is not None:
            yield child, path
            yield from walk(child, path + (child,))


class Window(unittest.TestCase):
    """The tests share one window, and run in the order of their names."""
    maxDiff = None
    app = None

    @classmethod
    def setUpClass(cls):
        home = tempfile.TemporaryDirectory()
        cls.addClassCleanup(home.cleanup)
        environment = dict(
            os.environ, G_DEBUG=G_DEBUG, GDK_BACKEND="x11", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
            GDK_DISABLE="gl,vulkan", GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", ADW_DISABLE_PORTAL="1",
            XDG_STATE_HOME=home.name, XDG_DATA_HOME=home.name, XDG_CONFIG_HOME=home.name)
        environment.pop("GTK_A11Y", None)
        program = subprocess.Popen([os.environ["LEAFMOST"]], env=environment)
        cls.addClassCleanup(program.wait)
        cls.addClassCleanup(program.terminate)
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Leafmost$", "windowfocus",
                        "--sync", "mousemove", "200", "8"], check=True, timeout=PATIENCE_SECONDS)
        desktop = pyatspi.Registry.getDesktop(0)
        cls.app = wait_for(lambda: next((app for app in desktop if app and app.childCount), None), "Leafmost")

    def find(self, name):
        return wait_for(lambda: next((node for node, _ in walk(self.app) if name in node.name), None), name)

    def controls(self):
        return [(node, path) for node, path in walk(self.app) if node.getRoleName() in CONTROLS]

    def assert_controls_are_named(self):
        controls = self.controls()
        # GTK falls back on the name of a widget's type.
        unnamed = [f"{node.getRoleName()} “{node.description}” in {[each.name for each in path[-5:]]}"
                   for node, path in controls if not node.name or node.name.startswith(("Gtk", "Adw", "Lm"))]
        self.assertGreater(len(controls), 15)
        self.assertEqual(unnamed, [])

    def test_1_test_input(self):
        press("Escape", "w")
        self.find("did not reach the game")
        self.assert_controls_are_named()

    def test_2_tab_reaches_every_part(self):
        wanted = {"Test Input", "Main Menu", "Activatable Tree", "Input Config", "Source", "Escape",
                  "Console", "Copy the Answer", "Step", "Current step", "History", "Hold events", "Bindings"}

        def note(event):
            if event.detail1:
                wanted.discard(event.source.name)

        pyatspi.Registry.registerEventListener(note, "object:state-changed:focused")
        press("F8")

        def tab():
            press("Tab")
            while GLib.MainContext.default().iteration(False):
                pass
            return not wanted

        try:
            wait_for(tab, "Tab to come round")
        finally:
            self.assertEqual(wanted, set())

    def test_3_other_pages(self):
        pages = [
            (["ctrl+b"], "New breakpoint"),
            (["ctrl+e", "ctrl+shift+m"], "Hide the problems"),
            (["ctrl+e", "ctrl+shift+m", "F4", "Right", "Return"], "Takes clicks"),
            (["F4", "F2"], "Trickle down, bubble up"),
            (["Return", "Page_Down", "Page_Down"], "The path ends at the target"),
        ]
        for keys, name in pages:
            with self.subTest(name):
                press(*keys)
                self.find(name)
                self.assert_controls_are_named()


if __name__ == "__main__":
    unittest.main()
