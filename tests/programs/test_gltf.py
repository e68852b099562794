"""Plays exported glTF as the specification says, and compares that with what `simulate` and `render` give."""
import csv
import io
import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

CLI = Path(os.environ["MECHWRIGHT_BIN"]) / "mechwright-cli"
DATA = Path(__file__).parent.parent / "data"


def cli(*arguments):
    return subprocess.run([CLI, *arguments], check=True, stdout=subprocess.PIPE).stdout


class Player:
    def __init__(self, source):
        data = cli("convert", source, "-", "--format", "glb")
        (length,) = struct.unpack_from("<I", data, 12)
        self.tree = json.loads(data[20:20 + length])
        self.buffer = data[28 + length:]
        self.nodes = self.tree["nodes"]
        self.takes = {take["name"]: take for take in self.tree["animations"]}

    def view(self, index):
        view = self.tree["bufferViews"][index]
        return self.buffer[view.get("byteOffset", 0):][:view["byteLength"]]

    def array(self, index):
        accessor = self.tree["accessors"][index]
        kind = {5123: "<u2", 5125: "<u4", 5126: "<f4"}[accessor["componentType"]]
        return np.frombuffer(self.view(accessor["bufferView"]), kind).reshape(accessor["count"], -1)

    def seek(self, name, time):
        self.now = [dict(node) for node in self.nodes]
        take = self.takes[name]
        for channel in take["channels"]:
            sampler = take["samplers"][channel["sampler"]]
            times = self.array(sampler["input"])[:, 0]
            values = self.array(sampler["output"]).reshape(len(times), -1)
            if sampler.get("interpolation") == "STEP":
                value = values[max(0, np.searchsorted(times, time, "right") - 1)]
            else:
                value = np.array([np.interp(time, times, column) for column in values.T])
            self.now[channel["target"]["node"]][channel["target"]["path"]] = value
        self.world = {}
        for root in self.tree["scenes"][0]["nodes"]:
            self.place(root, np.eye(4))

    def place(self, index, parent):
        node = self.now[index]
        _, _, z, w = node.get("rotation", [0, 0, 0, 1])
        angle = 2 * np.arctan2(z, w)
        own = np.eye(4)
        own[:2, :2] = [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]
        own[:3, :3] *= node.get("scale", [1, 1, 1])
        own[:3, 3] = node.get("translation", [0, 0, 0])
        self.world[index] = parent @ own
        for child in node.get("children", []):
            self.place(child, self.world[index])

    def vertices(self, index):
        node = self.now[index]
        mesh = self.tree["meshes"][node["mesh"]]
        primitive = mesh["primitives"][0]
        points = self.array(primitive["attributes"]["POSITION"]).astype(float)
        for weight, target in zip(node.get("weights", mesh.get("weights", [])), primitive.get("targets", [])):
            points += weight * self.array(target["POSITION"])
        points = np.c_[points, np.ones(len(points))]
        if "skin" not in node:
            return points @ self.world[index].T
        skin = self.tree["skins"][node["skin"]]
        binds = self.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        maps = np.array([self.world[joint] for joint in skin["joints"]]) @ binds
        joints, weights = (self.array(primitive["attributes"][key]) for key in ("JOINTS_0", "WEIGHTS_0"))
        return np.einsum("vk,vkij,vj->vi", weights, maps[joints], points)

    def picture(self, size, low, pixel):
        """The meshes from the back to the front, on white. `low` is the top left corner in the world."""
        canvas = np.full((size[1], size[0], 3), 255.0)
        meshes = [(self.vertices(index), node) for index, node in enumerate(self.now) if "mesh" in node]
        for points, node in sorted(meshes, key=lambda mesh: mesh[0][0, 2]):
            primitive = self.tree["meshes"][node["mesh"]]["primitives"][0]
            material = self.tree["materials"][primitive["material"]]["pbrMetallicRoughness"]
            image = self.tree["images"][self.tree["textures"][material["baseColorTexture"]["index"]]["source"]]
            texture = Image.open(io.BytesIO(self.view(image["bufferView"]))).convert("RGBA")
            texels = self.array(primitive["attributes"]["TEXCOORD_0"]) * texture.size
            screen = (points[:, :2] - low) * [1, -1] / pixel
            layer = Image.new("RGBA", size)
            for corners in self.array(primitive["indices"]).reshape(-1, 3):
                corner = np.floor(screen[corners].min(axis=0)).astype(int)
                frame = np.c_[screen[corners] - corner, np.ones(3)]
                if abs(np.linalg.det(frame)) > 1e-3:
                    box = tuple(np.ceil(frame[:, :2].max(axis=0)).astype(int) + 1)
                    mask = Image.new("1", box)
                    ImageDraw.Draw(mask).polygon([tuple(point) for point in frame[:, :2]], 1)
                    back = np.linalg.solve(frame, texels[corners]).T.ravel()
                    layer.paste(texture.transform(box, Image.AFFINE, back), tuple(corner), mask)
            colour = np.asarray(layer, float)
            canvas += (colour[..., :3] - canvas) * colour[..., 3:] / 255
        return canvas


class Gltf(unittest.TestCase):
    def test_every_joint_is_within_a_thousandth_of_the_height(self):
        for source in "template:soft-puppet", "template:walker", "template:jansen", DATA / "format-2-figure.xml":
            player = Player(source)
            for name, take in player.takes.items():
                duration = max(player.array(sampler["input"]).max() for sampler in take["samplers"])
                clip = [] if name == "motion" else ["--clip", name]
                table = cli("simulate", source, *clip, "--duration", str(duration - 0.01), "--fps", "7")
                ours, theirs = [], []
                for row in csv.DictReader(io.StringIO(table.decode())):
                    player.seek(name, float(next(iter(row.values()))))
                    for index, node in enumerate(player.nodes):
                        if node["name"] + ".x (m)" in row:
                            ours.append([float(row[node["name"] + axis]) for axis in (".x (m)", ".y (m)")])
                            theirs.append(player.world[index][:2, 3])
                with self.subTest(source=source, take=name):
                    errors = np.linalg.norm(np.subtract(ours, theirs), axis=1)
                    self.assertLess(errors.max(), 0.001 * np.ptp(np.array(ours)[:, 1]))

    def test_skins_shapes_masks_and_order_look_as_they_are_rendered(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        tree = json.loads(cli("convert", "template:soft-puppet", "-", "--format", "json"))
        tree["l2d"]["parts"].append({"kind": "export-frame", "id": 9999, "name": "Frame", "width": 0.2, "height": 0.2})
        source = folder / "framed.json"
        source.write_text(json.dumps(tree), encoding="utf-8")
        player = Player(source)
        self.assertEqual(list(player.takes), ["walk", "wave", "blink"])
        for name, time in ("walk", 0.1), ("wave", 0.8), ("blink", 0.15):
            drawn = cli("render", source, "-", "--clip", name, "--time", str(time), "--size", "600x600",
                        "--show", "images", "--background", "white")
            player.seek(name, time)
            played = Image.fromarray(player.picture((600, 600), [-0.1, 0.1], 0.2 / 600).astype("u1"))
            # In blocks of 4 pixels, since only ours smooths its edges.
            ours, theirs = (np.asarray(it.convert("RGB").reduce(4), float) for it in (Image.open(io.BytesIO(drawn)), played))
            with self.subTest(name):
                self.assertGreater((ours < 200).mean(), 0.03)
                self.assertLess(np.abs(ours - theirs).max(), 48)


if __name__ == "__main__":
    unittest.main()
