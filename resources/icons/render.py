#!/usr/bin/env python3
"""Renders wordle.svg into the PNG, ICO and ICNS files beside it. Needs rsvg-convert (librsvg2-bin)."""

import struct
import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
SIZES = (16, 32, 48, 64, 128, 256)
# macOS names each slot; ic11 to ic14 are the double-density ones.
ICNS_SLOTS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def render(size: int) -> bytes:
    command = ["rsvg-convert", "--width", str(size), "--height", str(size), str(FOLDER / "wordle.svg")]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def ico(images: dict[int, bytes]) -> bytes:
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, png in images.items():
        side = size % 256  # One byte, in which 0 means 256.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(images.values())


def icns_block(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body


def main() -> None:
    images = {size: render(size) for size in SIZES}
    for size, png in images.items():
        (FOLDER / f"wordle-{size}.png").write_bytes(png)
    (FOLDER / "wordle.ico").write_bytes(ico(images))
    slots = b"".join(icns_block(kind, render(size)) for kind, size in ICNS_SLOTS.items())
    (FOLDER / "wordle.icns").write_bytes(icns_block(b"icns", slots))


if __name__ == "__main__":
    main()
