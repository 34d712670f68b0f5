"""The stretches of a crack that one photo shows and the other, which could have, does not."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from crackseg.imaging.arrays import Mask
from crackseg.measurement.curves import Curve, Values, normals
from crackseg.tracking.balance import Balance
from crackseg.tracking.evidence import (
    ALONG_PX,
    MIN_CONTRAST,
    SHOWS,
    Contrasts,
    column_steps,
    on_line,
)
from crackseg.tracking.parting import have_parted
from crackseg.tracking.views import Views

MIN_STRETCH_PX, MAX_GAP_PX = 16, 6
LONG_MEAN_PX, LONG_STRETCH_PX = 25, 36
CLEARLY = 4  # sigmas of the noise, for the median of a stretch that only one photo shows
MISALIGNED_PX = 2  # in the other photo it is sought this far to each side

# As shares of a stretch's contrast: what the other photo may have at any point, and in the mean.
ABSENT_AT_POINT, ABSENT = 0.5, 0.3
# Less than that is still a faint crack, if it is this share above twice the surface's texture.
TRACE, TEXTURE_QUANTILE = 0.1, 0.85
MOVED = 0.35  # a line that is lost beside it, with this share, is the same one
PAINTED = 0.25  # a step in log brightness beside it, above the noise, in one photo alone
SAME_SURFACE = 0.2  # the least likeness of the ground beside it
# Paint may be nearly as bright as the surface. Above this step, the ground must also have this
# share of the likeness that it has beside the whole branch.
EVEN, AS_ALIKE = 0.08, 0.6


@dataclass(frozen=True)
class Line:
    """A branch of a crack, with a value for each of its points, which are a pixel apart."""

    points: Curve
    widths: Values
    is_compared: Mask
    is_new: Mask
    is_gone: Mask
    is_doubtful: Mask  # in the later photo alone, but the earlier cannot rule it out
    earlier: Values  # contrasts
    later: Values

    @classmethod
    def of(
        cls,
        views: Views,
        balance: Balance,
        points: Curve,
        widths: Values,
        limits: tuple[float, ...],
    ) -> Self:
        """`limits` are the narrowest cracks that the earlier and the later photo would show."""
        steps = normals(points) * column_steps(widths)[:, None]
        seen = Contrasts.of(views, balance, points, steps)
        is_usable = _is_placed(views, points, widths) & seen.is_lit
        is_certain, is_doubtful = np.zeros((2, 2, len(points)), bool)
        for side, limit in enumerate(limits):  # what the earlier photo lacks, and then the later
            fine = seen.reversed() if side else seen
            for run in _gained(fine, is_usable):
                broad = Contrasts.of(views, balance, points[run], 2 * steps[run])
                broad = broad.reversed() if side else broad
                if _has_moved(fine, run) or _has_moved(broad, slice(None)):
                    is_doubtful[side, run] = True
                elif not _has_trace(fine, run, TRACE) and not _has_trace(
                    broad, slice(None), ABSENT
                ):
                    is_bare = _could_show(seen, run, float(np.median(widths[run])) >= limit)
                    if not side and not is_bare:
                        is_bare = have_parted(views, points[run], widths[run])
                    (is_certain if is_bare else is_doubtful)[side, run] = True
        is_compared = (is_usable | is_certain.any(axis=0)) & ~is_doubtful.any(axis=0)
        is_new, is_gone = is_certain
        contrasts = on_line(seen.earlier, 1), on_line(seen.later, 1)
        return cls(points, widths, is_compared, is_new, is_gone, is_doubtful[0], *contrasts)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(*(values[part] for values in vars(self).values()))

    @property
    def is_in_both(self) -> Mask:
        return self.is_compared & ~self.is_new & ~self.is_gone


def runs(flags: Mask, max_gap: int = 0) -> list[slice]:
    """The unbroken stretches of true values, across short gaps."""
    at = np.flatnonzero(flags)
    parts = np.split(at, np.flatnonzero(np.diff(at) > max_gap + 1) + 1)
    return [slice(part[0], part[-1] + 1) for part in parts if len(part)]


def _is_placed(views: Views, points: Curve, widths: Values) -> Mask:
    """Where both photos show one surface: under the line, or on both sides of an opening."""
    is_placed = views.is_aligned(points)
    for run in runs(views.is_in_both(points) & ~is_placed):
        if run.stop - run.start >= MIN_STRETCH_PX:
            is_placed[run] = have_parted(views, points[run], widths[run])
    return is_placed


def _gained(seen: Contrasts, where: Mask) -> list[slice]:
    """The stretches that stand out of the noise in the later photo alone.

    A long one may do so only in the mean over more of its length.
    """
    found = _standing_out(seen, where, MIN_STRETCH_PX)
    is_free = where.copy()
    for run in found:
        is_free[max(run.start - LONG_MEAN_PX // 2, 0) : run.stop + LONG_MEAN_PX // 2] = False
    return found + _standing_out(seen.averaged(LONG_MEAN_PX), is_free, LONG_STRETCH_PX)


def _standing_out(seen: Contrasts, where: Mask, min_length: int) -> list[slice]:
    contrast, gained = on_line(seen.later, 1), on_line(seen.gained, 1)
    shows = np.minimum(contrast, gained) > np.maximum(SHOWS * seen.noise, MIN_CONTRAST)
    was_absent = on_line(seen.earlier, 1) < ABSENT_AT_POINT * contrast
    return [
        run
        for run in runs(where & shows & was_absent, MAX_GAP_PX)
        if run.stop - run.start >= min_length
        and np.median(gained[run] / seen.noise[run]) >= CLEARLY
    ]


def _could_show(seen: Contrasts, run: slice, is_above_limit: bool) -> bool:
    """Grain that both photos share proves that nothing hid the spot.

    On a surface without any, the photo's detection limit must do.
    """
    unevenness = seen.unevenness(run)
    if unevenness > PAINTED + 2 * np.median(seen.noise[run]):
        return False
    here, usual = seen.likeness(run), seen.likeness(slice(None))
    if usual < SAME_SURFACE and is_above_limit:
        return True
    return here >= max(SAME_SURFACE, AS_ALIKE * usual if unevenness > EVEN else 0)


def _has_trace(seen: Contrasts, run: slice, share: float) -> bool:
    """A crack too faint to see at any one point shows in the mean along it."""
    earlier, contrast = _mean(seen.earlier, run), on_line(_mean(seen.later, run), 1)[0]
    texture = max(float(np.quantile(earlier, TEXTURE_QUANTILE)), 0)
    least = min(ABSENT * contrast, share * contrast + 2 * texture)
    return bool(on_line(earlier, MISALIGNED_PX)[0] >= least)


def _has_moved(seen: Contrasts, run: slice) -> bool:
    """A wire in front of the surface, or the lip of a gap, shifts as the camera moves."""
    lost = np.minimum(_mean(seen.reversed().gained, run), _mean(seen.earlier, run))
    return bool(lost.max() >= MOVED * on_line(_mean(seen.later, run), 1)[0])


def _mean(contrasts: Values, run: slice) -> Values:
    """Without its ends, which are blended with what lies beyond them."""
    return np.asarray(contrasts[run][ALONG_PX // 2 : -ALONG_PX // 2].mean(axis=0, keepdims=True))
