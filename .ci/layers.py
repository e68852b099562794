#!/usr/bin/env python3
"""Fails if a folder includes a header of one that is listed below it in layers.txt, or is not listed at all."""

import re
import sys
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
LIST = ".ci/layers.txt"
TOP_FOLDERS = ("model", "doc", "view", "src")
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def read_order(root: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in (root / LIST).read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line]


def folder_of(file: str) -> str:
    """Both model/solver/term.h and model/solver/terms/direction.h are in model/solver."""
    return "/".join(PurePosixPath(file).parent.parts[:2])


def include_fault(folder: str, header: str, is_quoted: bool, order: list[str]) -> str | None:
    parts = PurePosixPath(header).parts
    if parts[0] not in TOP_FOLDERS or ".." in parts:
        if is_quoted:
            return f"{header} is not a path within {', '.join(TOP_FOLDERS)}; write the whole path, or <> for a library"
        return "model does not use wx" if folder.startswith("model") and parts[0] == "wx" else None
    used = folder_of(header)
    if used in order and order.index(used) > order.index(folder):
        return f"{folder} may not include {header}, since {used} is listed below it in {LIST}"
    return None


def find_faults(root: Path) -> list[str]:
    order = read_order(root)
    files = sorted(path.relative_to(root).as_posix() for top in TOP_FOLDERS for path in (root / top).rglob("*")
                   if path.suffix in (".h", ".cpp"))
    folders = {folder_of(file) for file in files}
    faults = [f"{folder} is not listed in {LIST}: add it there, below all that it includes" for folder in sorted(folders - set(order))]
    faults += [f"{LIST} lists {folder}, which has no sources" for folder in order if folder not in folders]
    faults += [f"{LIST} lists {folder} twice" for folder in sorted(set(order)) if order.count(folder) > 1]
    for file in files:
        if folder_of(file) not in order:
            continue
        for number, line in enumerate((root / file).read_text(encoding="utf-8").splitlines(), 1):
            if (found := INCLUDE.match(line)) and (fault := include_fault(folder_of(file), found[2], found[1] == '"', order)):
                faults.append(f"{file}:{number}: {fault}")
    return faults


def main() -> int:
    faults = find_faults(ROOT)
    print(*faults, f"layers: {len(read_order(ROOT))} folders, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
