#!/usr/bin/env python3
"""Runs clang-tidy on every C++ file of the project, through the units of a finished unity build.

Usage: tidy.py BUILD_DIR

Most of a file's cost is in Qt's headers, which a unit reads once for a whole folder.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def tracked_sources() -> set[str]:
    names = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).splitlines()
    return {str(ROOT / name) for name in names}


def sources_in(unit: Path) -> list[str]:
    if unit.parent.name != "Unity":
        return [str(unit)]
    return re.findall(r'^#include "(.*)"$', unit.read_text(encoding="utf-8"), re.MULTILINE)


def write_units(build: Path, folder: Path) -> list[str]:
    """Copies the build's units into the folder, without generated code. Returns all the files to check."""
    unchecked = tracked_sources()
    entries: list[dict[str, str]] = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        sources = [source for source in sources_in(Path(entry["file"])) if source in unchecked]
        if not sources:
            continue
        unchecked -= set(sources)
        # The static analyser follows included .cpp files only from a file with "UnifiedSource" in its name.
        unit = folder / f"UnifiedSource-{len(entries)}-{'-'.join(Path(sources[0]).parent.parts[-2:])}.cpp"
        unit.write_text("".join(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in sources))
        entries.append({**entry, "file": str(unit), "command": entry["command"].replace(entry["file"], str(unit))})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    # A file that this build leaves out is checked alone, with the flags of the unit most like it.
    return [entry["file"] for entry in entries] + sorted(unchecked)


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    command = ["clang-tidy-19", "--quiet", f"-p={folder}", f"--config-file={ROOT / '.clang-tidy'}",
               f"--header-filter=^{re.escape(str(ROOT))}/(src|tests)/"]
    # Unbounded, the analyser spends most of the run on paths through Qt's containers.
    command += [f"--extra-arg={word}" for word in ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000")]

    def check(unit: str) -> bool:
        result = subprocess.run([*command, unit], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        clean = result.returncode == 0
        print(f"{Path(unit).name}: {'clean' if clean else result.stdout}", flush=True)
        return clean

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, write_units(build, folder)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
