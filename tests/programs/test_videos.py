"""Videos, as ffprobe and ffmpeg read them back, and what is said when ffmpeg fails."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["MECHWRIGHT_BIN"]) / "mechwright-cli"


def render(output, *options, **more):
    return subprocess.run([CLI, "render", "template:blank", output, "--size", "32x32", "--duration", "0.1", *options],
                          capture_output=True, **more)


class Videos(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_colours_are_bt709_and_tagged_so(self):
        red, green, blue = 0x20 / 255, 0xC0 / 255, 0x40 / 255
        luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
        expected = 16 + 219 * luma, 128 + 224 * (blue - luma) / 1.8556, 128 + 224 * (red - luma) / 1.5748
        for extension, codec in ("mp4", "h264"), ("webm", "vp9"):
            with self.subTest(extension):
                path = self.folder / f"a.{extension}"
                path.write_bytes(render("-", "--format", extension, "--background", "#20c040", check=True).stdout)
                stream = json.loads(subprocess.check_output(
                    ["ffprobe", "-v", "error", "-show_streams", "-of", "json", path]))["streams"][0]
                keys = "codec_name", "color_space", "color_primaries", "color_transfer", "color_range"
                self.assertEqual([stream.get(key) for key in keys], [codec, "bt709", "bt709", "bt709", "tv"])
                planes = subprocess.check_output(["ffmpeg", "-v", "error", "-i", path, "-f", "rawvideo", "-"])
                for at, value in zip((0, 32 * 32, 32 * 40), expected):
                    self.assertAlmostEqual(planes[at], value, delta=1.5)

    def test_a_failed_ffmpeg_is_quoted_and_leaves_no_file(self):
        program = self.folder / "bin" / "ffmpeg"
        program.parent.mkdir()
        for script, cause in [("printf 'noise\\n%.0s' $(/usr/bin/seq 999) >&2; echo No encoder >&2; exit 1", "No encoder"),
                              ("exit 1", "without a word"), ("/bin/cat >/dev/null", "without a word")]:
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
            result = render(self.folder / "a.mp4", env={"PATH": str(program.parent), "LANG": "C"}, text=True)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
            self.assertLess(len(result.stderr), 800)
            self.assertEqual(list(self.folder.iterdir()), [program.parent])


if __name__ == "__main__":
    unittest.main()
