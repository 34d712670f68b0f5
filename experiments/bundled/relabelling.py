"""The second round of model labels: real cracks in photos that came without masks."""

import csv
import shutil
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

import cv2
import numpy as np
from marking import MARKED, UNSURE, as_mask, grown

from crackseg.files import write_bytes
from crackseg.imaging.arrays import Labels, Photo, Probabilities
from crackseg.imaging.photos import read_photo
from crackseg.imaging.regions import Region
from crackseg.imaging.writing import write_grey, write_photo
from crackseg.inference.cleanup import Cleanup, make_mask
from crackseg.inference.model import Model
from crackseg.parallel import cores, threaded

FIRM, FAINT = 0.5, 24  # a probability, and a level of 255
# Listed photos are cut up. Each part with a crack is then drawn as often as a tile of a wall, and
# the others are searched for false alarms.
PART_PX = 640
COPIES = 3  # of a part with a crack: few others show stained concrete from a distance
# A vision-language model's, from a crop of each long piece in the listed photos.
VERDICTS = [*csv.DictReader(Path(__file__).with_name("verdicts.csv").read_text().splitlines())]


def relabel(first: Path, folder: Path, models: list[Model]) -> None:
    images, masks = folder / "train/images", folder / "train/masks"

    def write(path: Path) -> None:
        origin = path.stem.rstrip("0123456789")
        mask = cv2.imread(first / "train/masks" / f"{path.stem}.png", cv2.IMREAD_GRAYSCALE)
        if origin in ("cracked", "roads", "listed"):
            mask = _relabelled(origin, mask, _mean_map(models, read_photo(path)))
        if origin == "listed":
            photo = read_photo(path)
            for number, part in enumerate(_parts(mask)):
                name = f"{path.stem}-{number}"
                judged = _judged(name, mask[part])
                for copy in range(COPIES if (judged == MARKED).any() else 1):
                    write_photo(images / f"{name}-{copy}.jpg", photo[part], quality=97)
                    write_grey(masks / f"{name}-{copy}.png", judged)
        else:
            write_bytes(images / path.name, path.read_bytes())
            write_grey(masks / f"{path.stem}.png", mask)

    list(threaded(write, sorted((first / "train/images").iterdir()), cores()))
    shutil.copytree(first / "val", folder / "val")


def _mean_map(models: list[Model], photo: Photo) -> Probabilities:
    maps = [model.with_card(flips=True).one_pass(photo) for model in models]
    return np.mean(maps, axis=0).astype(np.uint8)


def _relabelled(origin: str, mask: Labels, levels: Probabilities) -> Labels:
    firm, faint = make_mask(levels, FIRM, Cleanup(min_length=30)), grown(levels > FAINT, 5)
    if origin == "cracked":
        return as_mask(firm, (faint & ~grown(firm, 2)) | ~firm.any())
    unsure = mask == UNSURE
    cracks = firm & unsure  # a loose label or the first round agrees
    return as_mask(cracks, (faint | (unsure & (origin == "roads"))) & ~grown(cracks, 2))


def _judged(part: str, mask: Labels) -> Labels:
    """A piece without a verdict is unsure."""
    marked = mask == MARKED
    pieces = cv2.connectedComponents(cv2.dilate(marked.view(np.uint8), np.ones((13, 13))))[1]
    kinds: dict[str, list[int]] = {"1": [], "0": []}
    for row in VERDICTS:
        if row["part"] == part and (piece := pieces[int(row["y"]), int(row["x"])]):
            kinds[row["is_crack"]].append(piece)
    real, false = (np.isin(pieces, numbers) for numbers in kinds.values())
    return as_mask(marked & real, ((mask == UNSURE) | ((pieces > 0) & ~real)) & ~false)


def _parts(mask: Labels) -> Iterator[Region]:
    cuts = [np.linspace(0, n, max(1, round(n / PART_PX)) + 1, dtype=int) for n in mask.shape]
    for rows, columns in product(*map(pairwise, cuts)):
        yield slice(*rows), slice(*columns)
