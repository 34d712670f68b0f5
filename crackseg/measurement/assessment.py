"""Whether a photo could have shown a crack, and how narrow a one.

Blur takes fine slopes away sooner than coarse ones, whatever the contrast. So sharpness is the
ratio of their variances, in the direction where it is lowest: a shake blurs along one only.
"""

import math
from typing import NamedTuple

import numpy as np

from crackseg.imaging.arrays import Mask, Photo
from crackseg.measurement.curves import Values
from crackseg.measurement.patches import COARSE_PX, FINE_PX, Patches
from crackseg.measurement.results import Assessment

# A crack shows on a surface between these grey levels, which this share of a photo must have.
DARKEST, BRIGHTEST, MIN_SHARE = 25, 250, 0.15
# In grey levels. Below the first a picture is one flat colour; above the second it is noisy.
MIN_GRAIN, NOISY_GRAIN = 0.03, 1.5

# Variances of the coarse slope, in grey levels per pixel. Blurred concrete keeps more than the
# first; a patch with the second can show its blur, and one with the third holds an edge.
SMOOTH, DETAIL, EDGE = 0.012, 0.1, 0.5
SMOOTH_GRAIN = 0.12  # a sharp photo of a smooth surface has at least the sensor's noise
GRAIN_IN_FINE = 0.3  # for white noise, the fine slopes' variance as a share of the grain's
MIN_SHARPNESS, MIN_EDGE_SHARPNESS = 4.3, 2.1  # of texture and lines, and of a plain step
# Sharpness counts for less by this power of how one-sided the fine slopes are.
ONE_SIDED_POWER = 0.3
SHAKEN_BELOW = 0.4  # fine slopes along the worst direction, as a share of those along the best

TEXTURE_POWER, LEAST_BLUR_PX = 1.25, 0.6  # see `_blur`
LEAST_CLUTTER = 0.003
# A photo's limit holds for this share of the patches that have one at all, within this range.
LIMIT_QUANTILE, NARROWEST_LIMIT_PX, WIDEST_LIMIT_PX = 0.8, 0.3, 12


class DetectionModel(NamedTuple):
    """A crack is found nine times in ten at px * clutter ** clutter_power * blur ** blur_power."""

    px: float
    clutter_power: float
    blur_power: float


# For the bundled model, as printed by experiments/measuring/detection.py.
BUNDLED = DetectionModel(px=255.06, clutter_power=1.39, blur_power=1.44)


def assess_photo(photo: Photo, unseen: Mask | None = None) -> Assessment:
    """`unseen` marks the pixels that hold no data."""
    patches = Patches.of(photo, unseen)
    if reason := fault_of(patches):
        return Assessment(reason, None, 0.0)
    limit, holds = detection_limit(patches, BUNDLED)
    reason = None if limit else "too rough"
    return Assessment(reason, limit, round(float(holds[patches.on_grid].mean()), 2))


def fault_of(patches: Patches) -> str | None:
    """Why a crack could not have shown, if so."""
    if patches.is_seen.any():
        patches = patches[patches.is_seen]
    if _is_lit(patches).mean() < MIN_SHARE:
        return "too dark" if np.median(patches.levels) < DARKEST else "overexposed"
    patches = patches[_is_lit(patches)]
    if patches.grain.max() < MIN_GRAIN:
        return "blank"
    sharpness, evenness = _sharpness(patches)
    is_sharp = _is_sharp_paint(patches)
    if is_sharp is None:
        is_sharp = sharpness * evenness**ONE_SIDED_POWER >= MIN_SHARPNESS
    if is_sharp:
        return None
    if np.quantile(patches.grain, 0.2) > NOISY_GRAIN:
        return "too noisy"
    return "shaken" if evenness < SHAKEN_BELOW else "out of focus"


def detection_limit(patches: Patches, model: DetectionModel) -> tuple[float | None, Mask]:
    """The width in pixels, and the patches where it holds."""
    clutter, blur = conditions(patches)
    limits = model.px * clutter**model.clutter_power * blur**model.blur_power
    has_limit = patches.on_grid & patches.is_seen & _is_lit(patches) & (limits <= WIDEST_LIMIT_PX)
    if not has_limit.any():
        return None, has_limit
    limit = max(np.quantile(limits[has_limit], LIMIT_QUANTILE), NARROWEST_LIMIT_PX)
    limit = math.ceil(10 * limit) / 10
    return limit, has_limit & (limits <= limit)


def conditions(patches: Patches) -> tuple[Values, Values]:
    """Each patch's clutter, which is its texture and noise as a share of its light, and blur."""
    fine, coarse = patches.fine.mean(axis=1), patches.coarse.mean(axis=1)
    clutter = np.sqrt(fine) / np.maximum(patches.levels, 1) + LEAST_CLUTTER
    # No patch is sharper than the photo's best, but some lie outside the depth of field.
    best = max(_sharpness(patches)[0], MIN_SHARPNESS)
    return clutter, _blur(np.where(coarse > DETAIL, np.minimum(fine / coarse, best), best))


def _is_lit(patches: Patches) -> Mask:
    return (patches.levels >= DARKEST) & (patches.levels <= BRIGHTEST)


def _sharpness(patches: Patches) -> tuple[float, float]:
    """Of the sharpest quarter of the patches with detail; and how even in direction that is."""
    detail = patches.coarse.mean(axis=1)
    ratios = patches.fine.mean(axis=1) / detail
    has_detail = detail >= min(DETAIL, np.median(detail))
    weights = (has_detail & (ratios >= np.quantile(ratios[has_detail], 0.75))) / (detail + DETAIL)
    fine, coarse = (weights @ slopes / weights.sum() for slopes in (patches.fine, patches.coarse))
    noise = GRAIN_IN_FINE * np.quantile(patches.grain, 0.2) ** 2
    by_direction = np.maximum(fine - noise, 0) / coarse
    worst = by_direction.argmin()
    return float(by_direction[worst]), float(fine[worst] / fine.max())


def _is_sharp_paint(patches: Patches) -> bool | None:
    """A smooth surface is as sharp as its edges, if it has any. None where there is texture."""
    detail = patches.coarse.mean(axis=1)
    surface = detail[patches.on_grid] if patches.on_grid.any() else detail
    if np.quantile(surface, 0.6) > SMOOTH:
        return None
    if detail.max() < EDGE:
        is_bare = np.quantile(detail, 0.9) < SMOOTH and np.median(patches.grain) >= SMOOTH_GRAIN
        return True if is_bare else None
    edges = patches[detail > detail.max() / 2]
    fine, coarse = edges.fine.mean(axis=0), edges.coarse.mean(axis=0)
    # Along a straight edge there is nothing to blur.
    return bool((fine > MIN_EDGE_SHARPNESS * coarse)[coarse > SMOOTH].all())


def _blur(sharpness: Values) -> Values:
    """Roughly, the sigma s in sharpness = ((s^2 + COARSE^2) / (s^2 + FINE^2)) ** TEXTURE_POWER."""
    ratio = np.maximum(sharpness, 1.1) ** (1 / TEXTURE_POWER)
    squares = (COARSE_PX**2 - ratio * FINE_PX**2) / (ratio - 1)
    return np.asarray(np.sqrt(np.maximum(squares, LEAST_BLUR_PX**2)))
