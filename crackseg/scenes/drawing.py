"""A concrete-like surface with cracks on it."""

import cv2
import numpy as np
from numpy.typing import NDArray

from crackseg.imaging.arrays import Mask, Photo, Size

Field = NDArray[np.float32]

_SUBPIXEL_BITS = 4


def draw_scene(size: Size, rng: np.random.Generator) -> tuple[Photo, Mask]:
    cover = np.zeros(size, np.uint8)
    for _ in range(rng.integers(1, 4)):
        _draw_crack(cover, rng)
    shade = cv2.GaussianBlur(cover, (0, 0), rng.uniform(0.4, 0.9)).astype(np.float32) / 255
    grey = _surface(size, rng) * (1 - rng.uniform(0.45, 0.8) * shade)
    tint = rng.uniform(0.94, 1.06, 3).astype(np.float32)
    return np.clip(grey[..., None] * tint, 0, 255).astype(np.uint8), cover >= 128


def _surface(size: Size, rng: np.random.Generator) -> Field:
    def noise(grain: int) -> Field:
        coarse = rng.standard_normal(
            (size.height // grain + 2, size.width // grain + 2), np.float32
        )
        return np.asarray(cv2.resize(coarse, size[::-1], interpolation=cv2.INTER_CUBIC), np.float32)

    texture = 10 * noise(96) + 5 * noise(16) + rng.uniform(2, 7) * noise(3) + 3 * noise(1)
    pores = np.clip(noise(5) - 2.2, 0, 0.5)  # dark spots that are not cracks
    return np.asarray((rng.uniform(110, 200) + texture) * (1 - pores), np.float32)


def _draw_crack(cover: NDArray[np.uint8], rng: np.random.Generator) -> None:
    """A random walk through the middle of the photo that tapers towards both ends."""
    steps = max(8, round(max(cover.shape) * rng.uniform(0.1, 0.3)))
    heading = rng.uniform(0, np.pi) + rng.normal(0, 0.8 / steps**0.5, steps).cumsum()
    heading += rng.normal(0, 0.45, steps)
    points = 4 * np.stack([np.cos(heading), np.sin(heading)], axis=1).cumsum(axis=0)
    points += rng.uniform(0.2, 0.8, 2) * cover.shape[::-1] - points[steps // 2]
    widths = 1 + rng.uniform(0, 5) * np.sin(np.linspace(0, np.pi, steps))
    fixed = np.rint(points * 2**_SUBPIXEL_BITS).astype(int).tolist()
    for start, end, width in zip(fixed, fixed[1:], widths, strict=False):
        cv2.line(cover, start, end, (255,), round(width), cv2.LINE_AA, _SUBPIXEL_BITS)
