"""Finding the files in a folder that a person would count."""

import os
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from crackseg.errors import CracksegError

JPEG_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo"}
IMAGE_SUFFIXES = JPEG_SUFFIXES | {".png", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".heif"}

# A folder that holds OUTPUT_MARK was written by crackseg, and so were its OUTPUT_FOLDERS.
OUTPUT_MARK = ".crackseg"
OUTPUT_FOLDERS = {"masks", "probabilities", "overlays", "centre_lines", "labelme", "report"}

_LITTER = {"__macosx", "$recycle.bin", "system volume information", "@eadir"}


def fold(name: str) -> str:
    """Names compare as Windows and macOS compare them."""
    return normalize("NFC", name).casefold()


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES


def list_files(folder: Path) -> list[Path]:
    """All files below, sorted, without hidden files, system litter and crackseg's own outputs."""
    if not folder.is_dir():
        raise CracksegError(f"{folder}: is not a folder. Check the path.")
    return list(_walk(folder, set()))


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:  # a link that leads back up
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise CracksegError(f"{folder}: {error.strerror}. Check its access rights.") from error
    skipped = _LITTER | OUTPUT_FOLDERS if (folder / OUTPUT_MARK).exists() else _LITTER
    for entry in entries:
        if entry.name.startswith(".") or entry.name.lower() in skipped:
            continue
        if entry.is_dir():
            yield from _walk(Path(entry.path), above | {real})
        else:
            yield Path(entry.path)
