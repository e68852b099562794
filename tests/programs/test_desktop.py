"""Runs the window as a desktop does: under a window manager, and with an input method for Chinese.

It needs a display and a D-Bus session of its own.
"""

import os
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

BIN = Path(os.environ["MECHWRIGHT_BIN"])


def output_of(*command, env=None):
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False).stdout.strip()


class DesktopTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "IBUS_", "WAYLAND_"))}
        self.env |= {"HOME": str(self.home), "NO_AT_BRIDGE": "1", "LC_ALL": "C.UTF-8", "GSETTINGS_BACKEND": "memory"}
        self.file = self.home / "a.mechdoc"
        self.log = self.home / "log"
        self.start("openbox", "--startup", f"touch {self.home / 'managed'}")
        self.wait_for((self.home / "managed").exists)

    def start(self, *command, stderr=subprocess.DEVNULL):
        program = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=stderr)
        self.addCleanup(program.wait)
        self.addCleanup(program.terminate)

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it did not happen")
            time.sleep(0.1)

    def wait_for_window(self, title):
        self.wait_for(lambda: title in output_of("xdotool", "getactivewindow", "getwindowname"))
        time.sleep(1.5)  # until it has been drawn, and the input method knows of it

    def open_window(self, *arguments):
        subprocess.run([BIN / "mechwright-cli", "convert", "template:fourbar", self.file], check=True)
        self.start(BIN / "mechwright", *arguments, self.file, stderr=self.enterContext(self.log.open("w")))
        self.wait_for_window("a.mechdoc")

    def press(self, *keys):
        subprocess.run(["xdotool", "key", "--delay", "250", *keys], check=True)

    def wait_until_saved_with(self, text):
        def has_it():
            self.press("ctrl+s")
            with zipfile.ZipFile(self.file) as archive:
                return text in archive.read("document.xml").decode()
        self.wait_for(has_it)

    def test_it_starts_with_no_warning_from_gtk(self):
        self.open_window()
        self.assertNotRegex(self.log.read_text(encoding="utf-8"), "G[td]k-|GObject-|Debug:")

    def test_pinyin_leaves_the_canvas_its_keys_and_still_writes_in_a_text_box(self):
        self.env["GTK_IM_MODULE"] = "ibus"
        self.start("ibus-daemon", "--panel=disable", "--emoji-extension=disable")
        self.wait_for(lambda: "libpinyin" in output_of("sh", "-c", "ibus engine libpinyin; ibus engine", env=self.env))
        self.open_window("--no-tour")
        self.press("n", "space")
        self.wait_until_saved_with('names="true"')
        self.wait_until_saved_with('playing="true"')
        self.press("space", "ctrl+f", "Down", "F2")
        self.wait_for_window("Rename")
        self.press("ctrl+a", *"nihao", "space", "Return")
        self.wait_for_window("a.mechdoc")
        self.wait_until_saved_with('name="你好"')


if __name__ == "__main__":
    unittest.main()
