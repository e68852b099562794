"""Sprite sheets and animated WebP, as Pillow reads them back."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

CLI = Path(os.environ["MECHWRIGHT_BIN"]) / "mechwright-cli"
FIGURE = Path(__file__).parent.parent / "data" / "format-2-figure.xml"
ART = ["--show", "images", "--background", "none", "--fps", "6"]


class Sheets(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def render(self, name, *options, source=FIGURE):
        subprocess.run([CLI, "render", source, self.folder / name, *ART, *options], check=True)
        return self.folder / name

    def frames(self, clip):
        self.render(f"{clip}.png", "--clip", clip, "--duration", "cycle")
        return [Image.open(path).convert("RGBA") for path in sorted(self.folder.glob(f"{clip}-*.png"))]

    def assertSame(self, first, second):
        self.assertEqual(first.convert("RGBa").tobytes(), second.convert("RGBa").tobytes())

    def test_trimmed_frames_of_two_clips_go_back_together_as_they_were_drawn(self):
        sheet = Image.open(self.render("all.png", "--sheet", "--all-clips", "--trim", "--padding", "3"))
        index = json.loads((self.folder / "all.json").read_text(encoding="utf-8"))
        taken = Image.new("1", sheet.size)
        for clip in "step", "hop":
            drawn = self.frames(clip)
            self.assertEqual(len(index["animations"][clip]), len(drawn))
            for name, frame in zip(index["animations"][clip], drawn):
                entry = index["frames"][name]
                x, y, w, h = (entry["frame"][key] for key in "xywh")
                self.assertIsNone(taken.crop((x - 3, y - 3, x + w + 3, y + h + 3)).getbbox())
                taken.paste(1, (x, y, x + w, y + h))
                whole = Image.new("RGBA", (entry["sourceSize"]["w"], entry["sourceSize"]["h"]))
                whole.paste(sheet.crop((x, y, x + w, y + h)), (entry["spriteSourceSize"]["x"], entry["spriteSourceSize"]["y"]))
                self.assertEqual(whole.size, (96, 128))
                self.assertSame(whole, frame)
                self.assertAlmostEqual(entry["pivot"]["y"], 0.875)

    def test_a_sheet_of_one_clip_keeps_its_plain_index(self):
        self.render("one.png", "--sheet", "--clip", "wave", "--size", "32x48", source="template:puppet")
        index = json.loads((self.folder / "one.json").read_text(encoding="utf-8"))
        self.assertEqual(index["frames"][1]["frame"], {"x": 32, "y": 0, "w": 32, "h": 48})
        self.assertEqual(list(index["meta"]), ["app", "image", "size", "scale", "name", "fps", "loop"])

    def test_a_webp_has_every_frame_with_its_soft_edges(self):
        drawn = self.frames("step")
        film = Image.open(self.render("step.webp", "--clip", "step"))
        self.assertEqual((film.n_frames, film.info["loop"]), (len(drawn), 0))
        for number, frame in enumerate(drawn):
            film.seek(number)
            self.assertSame(film.convert("RGBA"), frame)
            self.assertTrue(any(0 < alpha < 255 for alpha in frame.getchannel("A").getdata()))


if __name__ == "__main__":
    unittest.main()
