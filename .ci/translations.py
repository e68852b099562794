#!/usr/bin/env python3
"""Fails if the Chinese catalogue lacks a string of the program or its templates, or has one that they do not."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def entries(catalogue: str) -> dict[str, str]:
    quoted = r'((?:\s*"(?:[^"\\]|\\.)*")+)'
    pairs = re.findall(rf"^msgid{quoted}\s*^msgstr{quoted}", catalogue, re.MULTILINE)
    found = {ast.literal_eval(f"({source})"): ast.literal_eval(f"({text})") for source, text in pairs}
    found.pop("", None)
    return found


def program_strings() -> list[str]:
    sources = sorted(str(path) for layer in ("model", "doc", "view", "src") for path in (ROOT / layer).rglob("*.[ch]*"))
    command = ["xgettext", "--c++", "--from-code=UTF-8", "-k", "-ktr", "-kwx_tr", "-ktranslatable", "-o-", *sources]
    return list(entries(subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout))


def template_names() -> list[str]:
    """A number after a name is kept as it is, and so are joints' names of one or two letters."""
    files = sorted((ROOT / "res" / "templates").glob("*.xml"))
    names = [element.get("name", "") for file in files for element in ElementTree.parse(file).iter()]
    return [stem for name in names if len(stem := re.sub(r" \d+$", "", name)) > 2]


def places(text: str) -> list[str]:
    return sorted(re.findall(r"\{\d\}", text))


def main() -> int:
    wanted = dict.fromkeys(program_strings() + template_names())
    translated = entries((ROOT / "res" / "po" / "zh_CN.po").read_text(encoding="utf-8"))
    faults = [f"untranslated: {text}" for text in wanted if not translated.get(text)]
    faults += [f"unused: {text}" for text in translated if text not in wanted]
    faults += [f"places differ: {text}" for text, other in translated.items() if other and places(text) != places(other)]
    print(*faults, f"translations: {len(wanted)} strings, {len(faults)} faults", sep="\n")
    return 1 if faults or not wanted else 0


if __name__ == "__main__":
    sys.exit(main())
