"""The public data, and which part of it serves for what. README.md credits its authors."""

import zlib
from pathlib import Path

from crackseg.datasets.discovery import find_dataset
from crackseg.datasets.options import LabelOptions
from crackseg.datasets.samples import Sample


def labelled(data: Path, name: str, split: str | None = None) -> list[Sample]:
    samples = find_dataset(data / name, LabelOptions()).samples
    return [sample for sample in samples if split in (None, sample.split)]


def concrete(data: Path, kind: str, split: str) -> list[Path]:
    """`sound` or `cracked` tiles, split by the photo that they were cut from."""

    def split_of(tile: Path) -> str:
        percent = zlib.crc32(tile.name.partition("-")[0].encode()) % 100
        return "train" if percent < 68 else "val" if percent < 84 else "test"

    return [
        tile for tile in sorted((data / "concrete" / kind).iterdir()) if split_of(tile) == split
    ]


def girders(data: Path, split: str) -> list[Path]:
    """An eighth validates and an eighth tests."""

    def split_of(photo: Path) -> str:
        return {0: "val", 4: "test"}.get(zlib.crc32(photo.stem.encode()) % 8, "train")

    return [photo for photo in sorted((data / "girders").iterdir()) if split_of(photo) == split]


def streets(data: Path) -> list[Path]:
    return sorted((data / "streets").iterdir())
