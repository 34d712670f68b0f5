"""Whether the two sides of a crack have moved apart.

Each side takes its grain along, so no one alignment fits both, and each is sought by itself.
"""

import numpy as np

from crackseg.measurement.curves import Curve, Values, normals
from crackseg.tracking.ties import PATCH_PX, find_ties
from crackseg.tracking.views import Views

STATION_PX = PATCH_PX // 2
BESIDE_PX = 0.6 * PATCH_PX  # from the line to the middle of a patch
MISALIGNED_PX = 10
LEAST_PX, LEAST_SHARE = 3, 0.75  # of opening; the share is of the crack's width
FOUND_SHARE = 0.5  # of the stations


def have_parted(views: Views, points: Curve, widths: Values) -> bool:
    """By about the crack's width. Then the earlier photo had no room for it, hidden or not."""
    stations = slice(min(STATION_PX, len(points)) // 2, None, STATION_PX)
    across, width = normals(points)[stations], float(np.median(widths))
    left, right = (
        find_ties(
            views.earlier,
            views.later,
            views.alignment,
            points[stations] + side * BESIDE_PX * across,
            round(width) + MISALIGNED_PX,
        )
        for side in (-1, 1)
    )
    is_found = left.is_found & right.is_found
    openings = ((right.shifts - left.shifts) * across).sum(axis=1)[is_found]
    least = max(LEAST_PX, LEAST_SHARE * width)
    return bool(is_found.mean() >= FOUND_SHARE and np.median(openings) >= least)
