#!/usr/bin/env python3
"""Runs clang-tidy on every source file that the build compiles, and on the headers that they include. It reads the
programs' sources with libc++, which also checks that they compile with that.

Most of clang-tidy's time goes on parsing the system's headers, so the files of one folder are checked together, as one
translation unit. Their private names must therefore differ.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Flags = tuple[str, ...]
# The standard library of Xcode 15, so that what only GCC's has is found here.
APPLE_LIBRARY: Flags = ("-nostdinc++", "-isystem", "/usr/lib/llvm-16/include/c++/v1")


def parsing_flags(command: str) -> Flags:
    """The flags that decide what the code means. The compiler's precompiled header is of no use to clang."""
    words = shlex.split(command)
    kept: list[str] = []
    for before, word in zip(words, words[1:]):
        if word.startswith(("-D", "-I", "-std=")) or "-isystem" in (before, word):
            kept.append(word)
    return tuple(kept)


def sources_of(compiled: Path, build: Path) -> list[Path]:
    """The project's own files behind one that the build compiles, which may only unite them."""
    if build not in compiled.parents:
        return [compiled]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+\.cpp)"', compiled.read_text(encoding="utf-8"))]


def groups(build: Path) -> list[tuple[Flags, list[Path]]]:
    found: dict[tuple[Path, Flags, bool], list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        for source in sources_of(Path(entry["file"]).resolve(), build):
            is_program = any(mark in source.read_text(encoding="utf-8") for mark in (" main(", "LLVMFuzzerTest"))
            found[source if is_program else source.parent, parsing_flags(entry["command"]), is_program].append(source)
    return [(flags, sorted(sources)) for (_, flags, _), sources in found.items()]


def check(unit: Path, flags: Flags, sources: list[Path]) -> bool:
    lines = [f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in sources]
    unit.write_text("".join(lines), encoding="utf-8")
    library = () if ROOT / "tests" in sources[0].parents else APPLE_LIBRARY
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *library, *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    units = [(folder / f"{index}.cpp", flags, sources) for index, (flags, sources) in enumerate(groups(build))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(*unit), units))
    files = sum(len(sources) for _, _, sources in units)
    print(f"clang-tidy: {files} files in {len(units)} units, {results.count(False)} with findings")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
