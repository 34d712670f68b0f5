"""Scenes written out as a data set."""

from pathlib import Path

import numpy as np

from crackseg.errors import CracksegError, raise_problems
from crackseg.files import StrPath
from crackseg.imaging.arrays import Size
from crackseg.imaging.writing import write_mask, write_photo
from crackseg.parallel import attempt_each
from crackseg.scenes.drawing import draw_scene

MIN_SIDE, MAX_MEGAPIXELS = 32, 25


def write_scenes(
    output: StrPath, count: int = 60, *, width: int = 640, height: int = 480, seed: int = 0
) -> Path:
    """Write labelled scenes into train, val and test folders. A seed always gives the same ones."""
    folder = Path(output)
    if count < 3 or seed < 0:
        raise CracksegError("Scenes need a count of at least 3 and a seed of at least 0.")
    if min(width, height) < MIN_SIDE or width * height > MAX_MEGAPIXELS * 1e6:
        raise CracksegError(f"A scene has sides from {MIN_SIDE} px, and up to {MAX_MEGAPIXELS} MP.")
    if folder.exists() and any(folder.iterdir()):
        raise CracksegError(f"{folder}: is not empty and is never overwritten. Choose another -o.")
    held_out = max(1, count // 6)
    splits = ["train"] * (count - 2 * held_out) + ["val"] * held_out + ["test"] * held_out

    def write(number: int) -> None:
        photo, mask = draw_scene(Size(height, width), np.random.default_rng([seed, number]))
        write_photo(folder / splits[number] / "images" / f"scene{number:04}.jpg", photo)
        write_mask(folder / splits[number] / "masks" / f"scene{number:04}.png", mask)

    problems: list[str] = []
    list(attempt_each(write, range(count), "Drawing", problems))
    raise_problems(problems)
    return folder
