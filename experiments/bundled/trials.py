"""Photos that try a model on what it must ignore or find. None is drawn by the scene generator."""

import io
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from crackseg.imaging.arrays import Mask, Photo

_FINE = 4  # drawn this many times too large, then shrunk
_WORDS = "crack", "0.3 mm", "L=240", "Pier 7", "12/05", "No. 48", "W 0.15", "B-17", "check"
_PENS = (15, 15, 18), (40, 40, 45), (25, 35, 120), (150, 25, 25), (20, 20, 20)


def with_ink(photo: Photo, fonts: Sequence[Path], rng: np.random.Generator) -> tuple[Photo, Mask]:
    """A word and a curved stroke, and the pixels that they cover."""
    height, width = photo.shape[:2]
    page = Image.new("L", (width * _FINE, height * _FINE))
    draw = ImageDraw.Draw(page)
    font = ImageFont.truetype(fonts[rng.integers(len(fonts))], int(rng.integers(28, 80)) * _FINE)
    draw.text(rng.uniform(0.3, 0.7, 2) * page.size, rng.choice(_WORDS), 255, font, "mm")
    time = np.linspace(0, 1, 120)[:, None]
    a, b, c, d = rng.uniform(0.05, 0.95, (4, 2)) * page.size
    curve = (1 - time) ** 3 * a + 3 * time * (1 - time) * ((1 - time) * b + time * c) + time**3 * d
    draw.line(curve.ravel().tolist(), 255, int(rng.uniform(1.5, 7) * _FINE), "curve")
    cover = np.asarray(page.rotate(rng.uniform(-35, 35)).reduce(_FINE)) / 255
    alpha = cv2.GaussianBlur(cover, (0, 0), rng.uniform(0.3, 0.9))[..., None] * rng.uniform(0.75, 1)
    return _saved(
        photo + alpha * (_PENS[rng.integers(len(_PENS))] - photo.astype(int))
    ), cover > 0.5


def with_hairline(photo: Photo, rng: np.random.Generator) -> tuple[Photo, Mask]:
    """A random walk 1 to 2 px wide and 30 to 100 px long, and its centre line."""
    steps = round(rng.uniform(30, 100) / 2.5)
    angles = rng.uniform(0, 7) + rng.normal(0, 0.12, steps).cumsum() + rng.normal(0, 0.4, steps)
    points = 2.5 * np.column_stack([np.cos(angles), np.sin(angles)]).cumsum(axis=0)
    points += rng.uniform(0.35, 0.65, 2) * photo.shape[1::-1] - points.mean(axis=0)
    page = Image.new("L", (photo.shape[1] * _FINE, photo.shape[0] * _FINE))
    width = round(rng.uniform(1, 2) * _FINE)
    ImageDraw.Draw(page).line(((points + 0.5) * _FINE).ravel().tolist(), 255, width, "curve")
    cover = cv2.GaussianBlur(np.asarray(page.reduce(_FINE)) / 255, (0, 0), rng.uniform(0.4, 0.9))
    line = np.zeros(photo.shape[:2], np.uint8)
    cv2.polylines(line, [points.round().astype(np.int32)], False, 1)
    return _saved(photo * (1 - rng.uniform(0.35, 0.75) * cover[..., None])), line.view(bool)


def _saved(pixels: np.ndarray) -> Photo:
    file = io.BytesIO()
    Image.fromarray(pixels.round().astype(np.uint8)).save(file, "JPEG", quality=90)
    return np.array(Image.open(file))
