"""Listing a batch's photos, each under a name that no other has."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from crackseg.errors import raise_problems
from crackseg.files import StrPath, as_paths, digest
from crackseg.imaging.listing import fold, is_image, list_files


@dataclass(frozen=True)
class Item:
    path: Path
    name: str  # its outputs' path below each output folder, without their extension

    @property
    def label(self) -> str:
        """The photo as a report names it."""
        return (PurePosixPath(self.name).parent / self.path.name).as_posix()


def list_photos(
    inputs: StrPath | Sequence[StrPath], problems: dict[Path, str], leave_out: Path | None = None
) -> list[Item]:
    """Names are the path below the input folder and the stem, longer only where two would clash."""
    below: dict[Path, Path] = {}
    for path in (Path(os.path.abspath(path)) for path in as_paths(inputs)):
        if path.is_dir():
            photos = [file for file in list_files(path) if is_image(file)]
            if leave_out and path in leave_out.parents:
                photos = [photo for photo in photos if leave_out not in photo.parents]
            below |= {photo: photo.relative_to(path) for photo in photos if photo not in below}
            if not photos:
                problems[path] = f"{path}: holds no JPEG, PNG, TIFF, BMP, WebP or HEIC photo."
        elif path.exists():
            below.setdefault(path, Path(path.name))
        else:
            problems[path] = f"{path}: does not exist. Check the path."
    if not below:
        raise_problems([*problems.values()] or ["Give at least one photo or folder."])

    # Photos of one name in different inputs gain the folders that tell them apart.
    def clashing(names: dict[Path, str]) -> list[Path]:
        counts = Counter(map(fold, names.values()))
        return [path for path, name in names.items() if counts[fold(name)] > 1]

    names = {path: short.with_suffix("").as_posix() for path, short in sorted(below.items())}
    folders = {path: path.parents[len(short.parts) - 1].parts for path, short in below.items()}
    depth = 0
    while clash := _differ_in(clashing(names), names, folders):
        depth += 1
        for path in clash:
            names[path] = Path(*folders[path][1:][-depth:], below[path].with_suffix("")).as_posix()
        if depth > max(map(len, folders.values())):  # the same folders on two drives
            break
    for path in clashing(names):
        names[path] += path.suffix
    for path in clashing(names):  # names that differ in letter case alone
        names[path] += f"-{digest(os.fsencode(path))[:6]}"
    return [Item(path, name) for path, name in names.items()]


def _differ_in(
    clash: list[Path], names: dict[Path, str], folders: dict[Path, tuple[str, ...]]
) -> list[Path]:
    """Those that share their name with a photo from another input folder."""
    origins = Counter(name for name, _ in {(fold(names[p]), folders[p]) for p in clash})
    return [path for path in clash if origins[fold(names[path])] > 1]
