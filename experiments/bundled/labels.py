"""The training set of the bundled model. Its labels are narrowed by a rule, or model-labelled."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from sources import concrete, labelled

from crackseg.imaging.arrays import CRACK, Labels, Mask, Photo, Size
from crackseg.imaging.photos import as_grey, read_photo
from crackseg.imaging.thinning import thin
from crackseg.imaging.writing import write_grey, write_photo
from crackseg.inference.cleanup import Cleanup, make_mask
from crackseg.inference.model import Model
from crackseg.scenes.chance import seeded
from crackseg.scenes.composing import Recipe, draw_scene
from crackseg.training.tiles import SCENE_LABEL_WIDTH

UNSURE = 128  # in the written masks; the loss ignores it
FALSE_ALARM_COPIES = 12

Example = tuple[str, Photo, Labels]


def write_set(data: Path, folder: Path, teacher: Model | None) -> None:
    """With a teacher, unlabelled cracks are labelled and its false alarms are repeated."""
    for split, examples in ("train", _training(data, teacher)), ("val", _validation(data)):
        for number, (origin, photo, mask) in enumerate(examples):
            write_photo(folder / split / "images" / f"{origin}{number:05}.jpg", photo, quality=98)
            write_grey(folder / split / "masks" / f"{origin}{number:05}.png", mask)


def _training(data: Path, teacher: Model | None) -> Iterator[Example]:
    for sample in labelled(data, "walls"):
        photo, polygons = sample.read_photo(), sample.read_labels() == CRACK
        unsure = _grown(polygons, 3)
        if teacher:  # the finer cracks of these photos often have no polygon
            unsure |= _grown(teacher.probabilities(photo) > 80, 2)
        yield "walls", photo, _mask(_narrowed(photo, polygons), unsure)

    for sample in labelled(data, "roads"):  # too loose to say more than "somewhere here"
        photo, loose = sample.read_photo(), _grown(sample.read_labels() == CRACK, 15)
        yield "roads", photo, _mask(np.zeros_like(loose), loose)

    for tile in concrete(data, "sound", "train"):
        photo = read_photo(tile)
        is_alarm = teacher and (teacher.probabilities(photo) > 100).sum() > 12
        blank = np.zeros(photo.shape[:2], np.uint8)
        yield from [("sound", photo, blank)] * (FALSE_ALARM_COPIES if is_alarm else 1)

    for tile in concrete(data, "cracked", "train") if teacher else []:
        photo = read_photo(tile)
        levels = teacher.probabilities(photo)
        if (cracks := make_mask(levels, 0.7, Cleanup(min_length=40))).any():
            yield "cracked", photo, _mask(cracks, _grown(levels > 15, 6) & ~_grown(cracks, 2))


def _validation(data: Path) -> Iterator[Example]:
    """Picks the epoch and allows int8. It never gives a gradient."""
    for sample in labelled(data, "bridges", "val") + labelled(data, "deepcrack", "train")[::10]:
        yield "real", sample.read_photo(), _mask(sample.read_labels() == CRACK)
    for tile in concrete(data, "sound", "val")[::4]:
        photo = read_photo(tile)
        yield "sound", photo, np.zeros(photo.shape[:2], np.uint8)
    for number in range(300):
        scene = draw_scene(
            Size(256, 256), seeded(1, number), Recipe(0.7, min_label_width=SCENE_LABEL_WIDTH)
        )
        yield "scene", scene.photo, _mask(scene.labels == CRACK)


def _narrowed(photo: Photo, polygons: Mask) -> Mask:
    """The dark part of each polygon. A label on what hardly shows would teach false alarms."""
    grey = cv2.GaussianBlur(as_grey(photo), (0, 0), 0.7)
    surface = cv2.medianBlur(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _disc(10)), 9)
    darkness = (1 - grey / np.maximum(surface, 1.0)) * _grown(polygons, 1)
    dark = (darkness > 0.55 * cv2.dilate(darkness, _disc(6))) & (darkness > 0.1)
    dark = make_mask(dark * np.uint8(255), 0.5, Cleanup(min_length=6))
    return dark | _grown(thin(dark), 1)


def _mask(cracks: Mask, unsure: Mask | bool = False) -> Labels:
    return np.where(cracks, 255, np.where(unsure, UNSURE, 0)).astype(np.uint8)


def _grown(mask: Mask, radius: int) -> Mask:
    return cv2.dilate(mask.view(np.uint8), _disc(radius)).view(bool)


def _disc(radius: int) -> np.ndarray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
