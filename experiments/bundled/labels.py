"""The training set, with a first round of labels: narrowed by a rule, or model-labelled."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from marking import as_mask, background, disc, grown
from sources import concrete, girders, labelled, streets

from crackseg.datasets.samples import Sample
from crackseg.files import write_bytes
from crackseg.imaging.arrays import CRACK, Labels, Mask, Photo, Probabilities
from crackseg.imaging.photos import as_grey, read_photo
from crackseg.imaging.thinning import thin
from crackseg.imaging.writing import write_grey, write_photo
from crackseg.inference.cleanup import Cleanup, make_mask
from crackseg.inference.model import Model

LIKELY = 0.3  # the confidence from which a finding in a photo without labels may be a crack
# The photos of `girders` and `streets` with cracks, as a vision-language model judged from crops.
LISTED = Path(__file__).with_name("cracked_photos.txt").read_text().split()
GAINS, SURFACE_PX = (1.5, 2.5), 12  # of the local contrast, against a blur of this radius

Example = tuple[str, Path | Photo, Labels]


def write_set(data: Path, folder: Path, labeller: Model) -> None:
    for split, examples in ("train", _training(data, labeller)), ("val", _validation(data)):
        for number, (origin, photo, mask) in enumerate(examples):
            stem = folder / split / "images" / f"{origin}{number:05}"
            if isinstance(photo, Path):
                write_bytes(stem.with_suffix(photo.suffix), photo.read_bytes())
            else:
                write_photo(stem.with_suffix(".jpg"), photo, quality=92)
            write_grey(folder / split / "masks" / f"{stem.name}.png", mask)


def _training(data: Path, labeller: Model) -> Iterator[Example]:
    walls = labelled(data, "walls")
    for sample in walls:
        yield "walls", sample.photo, _walls(*_with_polygons(sample), labeller)
    for factor in 2, 3:  # from further off, these cracks are real hairlines
        order = np.random.default_rng(factor).permutation(len(walls))
        for group in np.array_split(order, len(walls) // factor**2):
            photo, polygons = _mosaic([_with_polygons(walls[n]) for n in group], factor)
            yield "walls", photo, _walls(photo, polygons, labeller)

    for sample in labelled(data, "roads"):  # too loose to say more than "somewhere here"
        loose = grown(sample.read_labels() == CRACK, 15)
        yield "roads", sample.photo, background(loose | _likely(sample.photo, labeller))

    for tile in concrete(data, "cracked", "train"):
        yield "cracked", tile, _blank(tile)  # the second round labels them
    for tile in concrete(data, "sound", "train"):
        yield "sound", tile, _blank(tile)
    for origin, paths in ("streets", streets(data)), ("girders", girders(data, "train")):
        for path in paths:
            is_listed = path.stem in LISTED
            mask = background(_likely(path, labeller)) if is_listed else _blank(path)
            yield "listed" if is_listed else origin, path, mask
            if origin == "girders" and min(mask.shape) >= 1000:  # as the pass for gaps sees it
                small = _shrunk(read_photo(path), 4), background(_shrunk(mask, 4) > 0)
                yield "listed" if is_listed else origin, *small


def _validation(data: Path) -> Iterator[Example]:
    """Calibrates a run's confidences. It never gives a gradient."""
    for sample in labelled(data, "bridges", "val") + labelled(data, "formwork"):
        yield "real", sample.photo, as_mask(sample.read_labels() == CRACK)
    for path in concrete(data, "sound", "val")[::4] + girders(data, "val")[::4]:
        yield "sound", path, _blank(path)


def _with_polygons(sample: Sample) -> tuple[Photo, Mask]:
    return sample.read_photo(), sample.read_labels() == CRACK


def _walls(photo: Photo, polygons: Mask, labeller: Model) -> Labels:
    """The finer cracks of these photos often have no polygon."""
    unsure = grown(polygons, 3) | grown(_closer_look(labeller, photo) > 80, 2)
    return as_mask(_narrowed(photo, polygons), unsure)


def _mosaic(parts: list[tuple[Photo, Mask]], factor: int) -> tuple[Photo, Mask]:
    """`factor` by `factor` photos of one size, shrunk to that size."""
    layers = [np.dstack([photo, polygons * np.uint8(255)]) for photo, polygons in parts]
    rows = [np.hstack(layers[row * factor :][:factor]) for row in range(factor)]
    small = _shrunk(np.vstack(rows), factor)
    return np.ascontiguousarray(small[..., :3]), small[..., 3] > 64


def _closer_look(labeller: Model, photo: Photo) -> Probabilities:
    """With flips and more contrast, a model finds faint cracks that it can then learn from."""
    surface = cv2.GaussianBlur(photo, (0, 0), SURFACE_PX)
    sharpened = [cv2.addWeighted(photo, gain, surface, 1 - gain, 0) for gain in GAINS]
    maps = [*map(labeller.with_card(flips=True).one_pass, sharpened)]
    return np.mean(maps, axis=0).astype(np.uint8)


def _likely(path: Path, labeller: Model) -> Mask:
    """Pavements and concrete seats do have cracks. Mined as false alarms, they would do harm."""
    likely = labeller.predict(path).confidence >= 255 * LIKELY
    return cv2.dilate(likely.view(np.uint8), np.ones((41, 41), np.uint8)).view(bool)


def _narrowed(photo: Photo, polygons: Mask) -> Mask:
    """The dark part of each polygon. A label on what hardly shows would teach false alarms."""
    grey = cv2.GaussianBlur(as_grey(photo), (0, 0), 0.7)
    surface = cv2.medianBlur(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, disc(10)), 9)
    darkness = (1 - grey / np.maximum(surface, 1.0)) * grown(polygons, 1)
    dark = (darkness > 0.55 * cv2.dilate(darkness, disc(6))) & (darkness > 0.07)
    dark = make_mask(dark * np.uint8(255), 0.5, Cleanup(min_length=6))
    return dark | grown(thin(dark), 1)


def _blank(path: Path) -> Labels:
    return np.zeros(read_photo(path).shape[:2], np.uint8)


def _shrunk(pixels: Photo, factor: int) -> Photo:
    return cv2.resize(pixels, None, None, 1 / factor, 1 / factor, cv2.INTER_AREA)
