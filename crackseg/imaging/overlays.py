"""Masks drawn over photos."""

from collections.abc import Sequence

import cv2
import numpy as np

from crackseg.imaging.arrays import CRACK, IGNORE, Labels, Mask, Photo

Colour = tuple[int, int, int]

# Told apart with any common kind of colour blindness.
RED, BLUE, YELLOW, GREY = (230, 30, 60), (0, 140, 255), (255, 215, 0), (128, 128, 128)
ERROR_LEGEND = "blue: hit, yellow: missed, red: false alarm"


def overlay(photo: Photo, *layers: tuple[Mask, Colour]) -> Photo:
    picture = photo.copy()
    pixels = picture.reshape(-1, 3)
    for mask, colour in layers:
        where = np.flatnonzero(mask)
        pixels[where] = pixels[where] * 0.35 + np.array(colour) * 0.65
    return picture


def error_overlay(photo: Photo, mask: Mask, labels: Labels) -> Photo:
    crack, found = labels == CRACK, mask & (labels != IGNORE)
    return overlay(photo, (crack & found, BLUE), (crack & ~found, YELLOW), (found & ~crack, RED))


def thumbnail(photo: Photo, side: int, *layers: tuple[Mask, Colour]) -> Photo:
    """The photo with its longer side at most `side`. Hairlines in the layers stay visible."""
    scale = min(1, side / max(photo.shape[:2]))
    size = max(1, round(photo.shape[1] * scale)), max(1, round(photo.shape[0] * scale))

    def shrink(pixels: Photo) -> Photo:
        return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))

    small = [(shrink(mask.view(np.uint8) * np.uint8(255)) > 0, colour) for mask, colour in layers]
    return overlay(shrink(photo), *small)


def numbered(picture: Photo, spots: Sequence[tuple[int, int]]) -> Photo:
    """With 1, 2, ... written beside these (x, y) positions."""
    result = picture.copy()
    for number, (x, y) in enumerate(spots, start=1):
        corner = min(x + 6, picture.shape[1] - 28), max(y - 6, 20)
        for shift, colour in (1, (0, 0, 0)), (0, YELLOW):
            origin = corner[0] + shift, corner[1] + shift
            cv2.putText(result, str(number), origin, cv2.FONT_HERSHEY_SIMPLEX, 0.8, colour, 2)
    return result
