"""Reads a 3MF and slices it, with nothing of the program's own geometry."""

import functools
import itertools
import zipfile
from xml.etree import ElementTree

import numpy
from shapely.geometry import Polygon

CORE = "{http://schemas.microsoft.com/3dmanufacturing/core/2015/02}"


class Solid:
    def __init__(self, element):
        self.name = element.get("name")
        self.points = numpy.array([[v.get("x"), v.get("y"), v.get("z")] for v in element.iter(CORE + "vertex")], dtype=float)
        self.triangles = numpy.array([[t.get("v1"), t.get("v2"), t.get("v3")] for t in element.iter(CORE + "triangle")], dtype=int)
        self.low, self.high = self.points.min(axis=0), self.points.max(axis=0)
        self.levels = numpy.unique(self.points[:, 2])
        self.slices = {}

    def is_closed(self):
        """Each edge is passed once each way."""
        starts, ends = self.triangles.ravel(), numpy.roll(self.triangles, -1, axis=1).ravel()
        forth, back = numpy.sort(starts * len(self.points) + ends), numpy.sort(ends * len(self.points) + starts)
        return (forth == back).all() and len(numpy.unique(forth)) == len(forth)

    def volume(self):
        return numpy.linalg.det(self.points[self.triangles]).sum() / 6

    def section(self, z):
        """Its walls are upright, so one slice serves for all between two levels."""
        storey = numpy.searchsorted(self.levels, z)
        if storey not in self.slices:
            self.slices[storey] = self.cut(z)
        return self.slices[storey]

    def cut(self, z):
        above = self.points[self.triangles][:, :, 2] > z
        following = {}
        for triangle, marks in zip(*(rows[above.sum(axis=1) == 1].tolist() for rows in (self.triangles, above))):
            top = marks.index(True)
            following[triangle[(top + 1) % 3]] = triangle[(top + 2) % 3]
        loops = []
        while following:
            loop = [next(iter(following))]
            while (corner := following.pop(loop[-1])) != loop[0]:
                loop.append(corner)
            loops.append(Polygon(self.points[loop, :2]))
        return functools.reduce(lambda a, b: a.symmetric_difference(b), loops)


def read_3mf(path):
    with zipfile.ZipFile(path) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    assert model.get("unit") == "millimeter"
    built = {item.get("objectid") for item in model.iter(CORE + "item")}
    return [Solid(element) for element in model.iter(CORE + "object") if element.get("id") in built]


def overlaps(solids):
    """The pairs that share more than a thousandth of a square millimetre in some slice."""
    found = []
    for a, b in itertools.combinations(solids, 2):
        low, high = numpy.maximum(a.low, b.low), numpy.minimum(a.high, b.high)
        if (high - low).min() < 1e-3:
            continue
        levels = [z for z in numpy.union1d(a.levels, b.levels) if low[2] <= z <= high[2]]
        middles = [(under + over) / 2 for under, over in itertools.pairwise(levels) if over - under > 1e-3]
        area = max((a.section(z).intersection(b.section(z)).area for z in middles), default=0)
        if area > 1e-3:
            found.append((a.name, b.name, round(area, 4)))
    return found
