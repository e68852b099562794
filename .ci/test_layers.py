"""Shows that the check of layers finds each kind of fault, in small made-up trees."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOUND = {
    ".ci/layers.txt": "# a comment\nmodel/low\nmodel/high\n\ndoc/top\n",
    "model/low/a.h": "#include <vector>\n",
    "model/high/b.h": '#include "model/low/a.h"\n#include "model/high/inner/c.h"\n',
    "model/high/inner/c.h": "",
    "doc/top/d.cpp": '#include "model/high/b.h"\n#include <wx/string.h>\n',
}


def check(changes):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**SOUND, **changes}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        script = shutil.copy(Path(__file__).with_name("layers.py"), Path(folder, ".ci"))
        return subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)


class Layers(unittest.TestCase):
    def assert_fault(self, changes, message):
        result = check(changes)
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stdout)
        self.assertIn(" 1 faults", result.stdout)

    def test_a_sound_tree_passes(self):
        self.assertEqual(check({}).returncode, 0)

    def test_a_cycle_is_named_by_its_file_and_line(self):
        for line in ('#include "model/high/b.h"', "  # include <model/high/inner/c.h>", '#include "doc/top/d.h"'):
            self.assert_fault({"model/low/a.h": f"\n{line}\n"}, "model/low/a.h:2: model/low may not include")

    def test_a_relative_path_is_no_way_round(self):
        for header in ("../high/b.h", "model/low/../high/b.h"):
            self.assert_fault({"model/low/a.h": f'#include "{header}"\n'}, "write the whole path")

    def test_the_model_does_not_use_wx(self):
        self.assert_fault({"model/low/a.h": "#include <wx/string.h>\n"}, "model does not use wx")

    def test_the_list_has_every_folder_once_and_no_other(self):
        self.assert_fault({"view/new/e.h": ""}, "view/new is not listed in .ci/layers.txt: add it there")
        self.assert_fault({".ci/layers.txt": SOUND[".ci/layers.txt"] + "doc/gone\n"}, "doc/gone, which has no sources")
        self.assert_fault({".ci/layers.txt": SOUND[".ci/layers.txt"] + "model/low\n"}, "model/low twice")


if __name__ == "__main__":
    unittest.main()
