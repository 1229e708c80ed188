#!/usr/bin/env python3
"""Prints the notices of the third-party code in the parts of Qt that we ship.

Usage: collect.py QTBASE_SOURCE > qt-third-party.txt
"""

import json
import sys
from pathlib import Path
from typing import Any

SHIPPED_MODULES = {"qtconcurrent", "qtcore", "qtgui", "qtwidgets", "qtsql"}
OTHER_SYSTEMS = {"android", "gradle", "wasm", "xcb"}


def notice(entry: dict[str, Any], folder: Path) -> str:
    holders = entry.get("Copyright", "")
    parts = [f"{entry['Name']} ({entry['License']})", holders if isinstance(holders, str) else "\n".join(holders)]
    names = [entry.get("CopyrightFile"), entry.get("LicenseFile"), *entry.get("LicenseFiles", [])]
    parts += [(folder / name).read_text(encoding="utf-8") for name in names if name]
    return "\n\n".join(part.strip() for part in parts if part)


def main() -> None:
    print("Third-party code in Qt, from Qt's own attribution files. Not every build of Qt has all of it.")
    for path in sorted(Path(sys.argv[1], "src").rglob("qt_attribution.json")):
        entries = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in entries if isinstance(entries, list) else [entries]:
            if entry["QDocModule"] in SHIPPED_MODULES and path.parent.name not in OTHER_SYSTEMS:
                print(f"\n{'=' * 80}\n{notice(entry, path.parent)}")


if __name__ == "__main__":
    main()
