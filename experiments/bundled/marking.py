"""The masks of the training sets: crack, background, and what is unsure."""

import cv2
import numpy as np

from crackseg.imaging.arrays import Labels, Mask

MARKED, UNSURE = 255, 128  # the loss ignores what is unsure


def as_mask(cracks: Mask, unsure: Mask | bool = False) -> Labels:
    return np.where(cracks, np.uint8(MARKED), np.uint8(UNSURE) * unsure).astype(np.uint8)


def background(unsure: Mask) -> Labels:
    return as_mask(np.zeros_like(unsure), unsure)


def grown(mask: Mask, radius: int) -> Mask:
    return cv2.dilate(mask.view(np.uint8), disc(radius)).view(bool)


def disc(radius: int) -> np.ndarray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
