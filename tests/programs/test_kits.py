"""Builds kits, and checks their files with other people's readers.

MECHWRIGHT_KIT_MOMENTS sets how many moments of every template are sliced, for a longer run than the usual one.
"""

import csv
import io
import math
import os
import re
import subprocess
import unittest
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import numpy
from PIL import Image
from shapely.geometry import Point, Polygon
from solids import overlaps, read_3mf
from test_programs import DATA, HEADLESS, InFolder, cli

MUST_BUILD = ("fourbar", "slider-crank", "jansen", "planetary", "cam", "geneva")
REFUSED = {"blank": "no links", "automaton": "Pin O and Pin A meet at 0 s.\nThis cures it: make the machine 1.5 times as large"}
MOMENTS = int(os.environ.get("MECHWRIGHT_KIT_MOMENTS", "0"))
SVG = "{http://www.w3.org/2000/svg}"
STYLED = DATA / "format-2-kit.xml"


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8", errors="replace", env=HEADLESS).stdout


class Kit(InFolder):
    def build(self, source, *options, status=0):
        self.kit = self.folder / "kit"
        return cli("build", source, self.kit, *options, status=status)

    def parts(self):
        with (self.kit / "parts.csv").open(encoding="utf-8") as file:
            return {row["name"]: row for row in csv.DictReader(file)}

    def contents(self):
        return {path.relative_to(self.kit): path.is_file() and path.read_bytes() for path in self.kit.rglob("*")}


class Solids(Kit):
    def check_moments(self, source, count, *options):
        layers = set()
        for index in range(count):
            # Steps of the golden ratio fall evenly into a cycle of any length.
            moment = 12 * ((index + 1) * 0.618034 % 1)
            self.build(source, "--time", moment, *options)
            solids = read_3mf(self.kit / "assembly.3mf")
            self.assertEqual(len({solid.name for solid in solids}), len(solids))
            self.assertEqual([solid.name for solid in solids if not solid.is_closed() or solid.volume() <= 0], [])
            self.assertEqual(overlaps(solids), [], f"at {moment} s")
            layers.add(tuple((solid.name, solid.low[2], solid.high[2]) for solid in solids))
        self.assertEqual(len(layers), 1)

    def check_stl_files(self):
        for path in (self.kit / "stl").iterdir():
            report = output_of("admesh", path)
            repairs = re.findall(r"^(Total disconnected facets|Degenerate facets|Edges fixed|Facets \w+|Backwards edges|Normals fixed) *: *(\d+)", report, re.MULTILINE)
            self.assertEqual([count for _, count in repairs], ["0"] * 8, (path.name, repairs))
            self.assertRegex(report, r"Number of parts *: *1 ", path.name)

    def test_every_mechanism_template_builds_and_nothing_in_it_overlaps(self):
        names = [line.split()[0] for line in cli("templates").stdout.splitlines() if line.split()[1] == "mechanism"]
        self.assertLessEqual(set(MUST_BUILD), set(names))
        for name in names:
            with self.subTest(name):
                if name in REFUSED:
                    self.assertIn(REFUSED[name], self.build("template:" + name, status=1).stderr)
                    continue
                self.check_moments("template:" + name, MOMENTS or (8 if name in MUST_BUILD else 1))
                self.check_stl_files()

    def test_each_kind_of_joint_and_drive_keeps_clear(self):
        for source, *options in [(STYLED,), ("template:quick-return", "--preset", "card"), ("template:quick-return", "--preset", "pla")]:
            with self.subTest(options):
                self.check_moments(source, MOMENTS or 2, *options)
                self.check_stl_files()

    def test_the_slicing_sees_a_bar_in_the_wrong_layer(self):
        self.build("template:fourbar")
        solids = {solid.name: solid for solid in read_3mf(self.kit / "assembly.3mf")}
        crank, coupler = solids["Crank"], solids["Coupler"]
        rise = coupler.low[2] - crank.low[2]
        for heights in (crank.points[:, 2], crank.levels, crank.low[2:], crank.high[2:]):
            heights += rise
        self.assertEqual([pair[:2] for pair in overlaps([crank, coupler])], [("Crank", "Coupler")])

    def test_the_pins_stand_where_the_simulation_has_the_joints(self):
        self.build("template:jansen", "--time", 1.25)
        last = list(csv.DictReader(io.StringIO(cli("simulate", "template:jansen", "--duration", 1.25, "--fps", 4).stdout)))[-1]
        solids = {solid.name: solid for solid in read_3mf(self.kit / "assembly.3mf")}
        for joint in "QABCDE":
            pin = solids["Pin " + joint]
            place = [1000 * float(last[f"{joint}.{axis} (m)"]) for axis in "xy"]
            self.assertLess(math.dist((pin.low + pin.high)[:2] / 2, place), 0.01)

    def test_the_barbs_of_a_snap_pin_hold_and_pressed_together_pass_a_tight_hole(self):
        self.build("template:fourbar", "--preset", "pla")
        pin = next(solid for solid in read_3mf(self.kit / "assembly.3mf") if solid.name == "Pin Q")
        centre = (pin.low + pin.high)[:2] / 2
        overhangs = []
        for z in (pin.levels[2:-1] + pin.levels[3:]) / 2:
            prong = max(pin.section(z).geoms, key=lambda part: part.centroid.x)
            corners = numpy.array(prong.exterior.coords) - centre
            overhangs.append(corners[:, 0].max() - 4.3 / 2)
            corners[:, 0] -= 1.2 / 2
            self.assertLess(numpy.hypot(*corners.T).max(), 4 / 2)
        self.assertGreater(max(overhangs), 0.3)

    def test_a_slicer_takes_the_pieces(self):
        self.build("template:gear-pair", "--preset", "pla")
        files = sorted((self.kit / "stl").iterdir())
        self.assertEqual(re.findall(r"^manifold = (\w+)", output_of("slic3r", "--info", *files), re.MULTILINE), ["yes"] * len(files))
        for name in ("Hand crank", "Handle", "Pin O"):
            output_of("slic3r", "--layer-height", "0.3", "-o", self.folder / "a.gcode", self.kit / "stl" / f"{name}.stl")
            self.assertRegex((self.folder / "a.gcode").read_text(encoding="utf-8"), r"filament used = [1-9]")


class Sheets(Kit):
    def test_holes_are_cut_smaller_and_edges_larger_by_the_kerf(self):
        self.build("template:fourbar", "--kerf", 0.3, "--pin", 4, "--clearance", 0.25)
        groups = {group.findtext(SVG + "title"): group for group in ElementTree.parse(self.kit / "sheet-1.svg").iter(SVG + "g")}
        self.assertLessEqual({2 * float(circle.get("r")) for circle in groups["Rocker"].iter(SVG + "circle")}, {4 - 0.3, 4.25 - 0.3})
        self.assertIn(4 - 0.3, [2 * float(circle.get("r")) for circle in groups["Base"].iter(SVG + "circle")])
        corners = numpy.array(re.findall(r"[\d.]+", groups["Test piece"].find(SVG + "path").get("d")), dtype=float).reshape(-1, 2)
        numpy.testing.assert_allclose(sorted(numpy.ptp(corners, axis=0)), [20.3, 60.3], atol=0.003)

    def test_the_dxf_has_closed_cuts_on_the_sheet_and_names_on_the_pieces(self):
        sheets = int(re.search(r"sheets: (\d+)", self.build("template:quick-return", "--sheet", "200x190").stdout)[1])
        self.assertEqual(sheets, 2)
        texts = []
        for number in (1, 2):
            drawing = ezdxf.readfile(self.kit / f"sheet-{number}.dxf")
            self.assertFalse(drawing.audit().has_errors)
            self.assertEqual([drawing.layers.get(name).color for name in ("CUT", "ENGRAVE")], [1, 5])
            space = drawing.modelspace()
            self.assertEqual({(entity.dxftype(), entity.dxf.layer) for entity in space}, {("CIRCLE", "CUT"), ("POLYLINE", "CUT"), ("TEXT", "ENGRAVE")})
            self.assertTrue(all(line.is_closed for line in space.query("POLYLINE")))
            loops = [Polygon([(point.x, point.y) for point in ezdxf.path.make_path(cut).flattening(0.01)]) for cut in space.query("POLYLINE CIRCLE")]
            self.assertTrue(all(0 < loop.bounds[0] < loop.bounds[2] < 200 and 0 < loop.bounds[1] < loop.bounds[3] < 190 for loop in loops))
            self.assertFalse([1 for i, a in enumerate(loops) for b in loops[:i] if a.exterior.intersects(b.exterior)])
            for text in space.query("TEXT"):
                self.assertEqual(sum(loop.contains(Point(*text.dxf.align_point.vec2)) for loop in loops) % 2, 1, text.dxf.text)
                texts.append(text.dxf.text)
        for name in ("Base", "Lever", "Guide", "Ram"):
            self.assertIn(f"{name} [{self.parts()[name]['layer']}]", texts)

    def test_the_paper_is_true_to_scale_and_the_instructions_add_a_layer_a_step(self):
        self.build("template:fourbar")
        self.assertIn("this ruler is 100 mm long", output_of("pdftotext", self.kit / "paper.pdf", "-"))
        output_of("pdftoppm", "-r", "127", "-png", self.kit / "paper.pdf", self.folder / "page")
        # Only the crank is tinted red, and a pixel is 0.2 mm.
        pages = [numpy.array(Image.open(path)).astype(int) for path in self.folder.glob("page*.png")]
        red = max((numpy.argwhere((page[..., 0] - page[..., 1] > 12) & (page[..., 0] > 240)) for page in pages), key=len)
        size = [float(side) for side in self.parts()["Crank"]["size"].split("×")[:2]]
        numpy.testing.assert_allclose(sorted(0.2 * (numpy.ptp(red, axis=0) + 1), reverse=True), size, atol=0.6)
        steps = re.findall(r"Step \d+: layer (-?\d+)", output_of("pdftotext", self.kit / "instructions.pdf", "-"))
        self.assertEqual(steps, ["-1", "0", "1", "2"])


class Folders(Kit):
    def test_a_refusal_names_the_part_and_leaves_the_folder_as_it_was(self):
        refusals = [("--kerf", 2.5, "teeth of"), ("--sheet", "50x50", "Base"), ("--pin", 40, "Pinion")]
        for option, value, words in refusals:
            self.assertIn(words, self.build("template:gear-pair", option, value, status=1).stderr)
            self.assertFalse(self.kit.exists())
        self.build("template:fourbar")
        (self.kit / "assembly.3mf").unlink()
        (self.kit / "assembly.3mf").mkdir()
        before = self.contents()
        self.assertIn("assembly.3mf", self.build("template:gear-pair", status=1).stderr)
        self.assertEqual(self.contents(), before)
        for option, value in [("--sheet", "600"), ("--kerf", "-1"), ("--thickness", "nan")]:
            self.assertIn(option, self.build("template:fourbar", option, value, status=2).stderr)

    def test_a_new_kit_removes_the_files_of_the_old_one_and_no_others(self):
        self.build("template:quick-return", "--sheet", "200x190")
        (self.kit / "stl" / "mine.stl").write_text("solid mine\nendsolid mine\n", encoding="utf-8")
        self.build("template:fourbar")
        self.assertEqual(sorted(path.name for path in self.kit.glob("sheet*")), ["sheet-1.dxf", "sheet-1.svg"])
        self.assertEqual([(self.kit / "stl" / name).exists() for name in ("Lever.stl", "mine.stl", "Rocker.stl")], [False, True, True])

    def test_names_stay_text_and_stay_in_the_folder(self):
        tree = ElementTree.parse(STYLED)
        names = {"Crank": '=曲柄<&">', "Coupler": "../con", "Rocker": "../CON"}
        for link in tree.iter("link"):
            link.set("name", names[link.get("name")])
        tree.write(self.folder / "a.xml", encoding="utf-8")
        self.build(self.folder / "a.xml")
        self.assertIn("'" + names["Crank"], self.parts())
        self.assertLessEqual(set(names.values()), {solid.name for solid in read_3mf(self.kit / "assembly.3mf")})
        self.assertLessEqual(set(names.values()), {title.text for title in ElementTree.parse(self.kit / "sheet-1.svg").iter(SVG + "title")})
        self.assertLessEqual({"=曲柄_&__.stl", "_.._con.stl", "_.._CON 2.stl"}, {path.name for path in (self.kit / "stl").iterdir()})


if __name__ == "__main__":
    unittest.main()
