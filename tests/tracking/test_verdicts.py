"""What `track` says of one crack in two photos."""

import cv2
import numpy as np
import pytest
from walls import LONGER, MAIN, OTHER, SHAPE, cracked, elsewhere, inspect, mask_of, wall

import crackseg
from crackseg.review import actions as do

BEFORE = cracked(0, (MAIN, 3)), mask_of(MAIN)


@pytest.fixture
def changes(tmp_path):
    def track(before, after, decide=lambda *desks: None, **options):
        folders = (
            inspect(tmp_path / "a", {"one": before}),
            inspect(tmp_path / "b", {"two": elsewhere(*after)}, **options),
        )
        decide(*map(crackseg.open_desk, folders))
        return crackseg.track(*folders, output=tmp_path / "out").changes

    return track


@pytest.mark.parametrize("marked", [LONGER, MAIN], ids=["in the mask", "beyond the mask"])
def test_a_longer_crack_is_measured(changes, marked):
    (change,) = changes(BEFORE, (cracked(0, (LONGER, 3)), mask_of(marked)))
    assert change.verdict == "longer"
    assert abs(change.length_px.value - 30) <= change.length_px.error <= 10
    assert abs(change.width_px.value) <= change.width_px.error


@pytest.mark.parametrize("width", [1.5, 5])
def test_a_wider_crack_is_measured_at_the_scale_of_the_later_photo(changes, width):
    before, after = ((cracked(0, (MAIN, each)), mask_of(MAIN)) for each in (width, width + 1))
    (change,) = changes(before, after, mm_per_px=0.1)
    assert change.verdict == "wider"
    assert change.width_px.value == pytest.approx(1, abs=0.3)
    assert change.width_mm.value == pytest.approx(0.11, abs=0.033)


def test_a_new_crack_comes_first_with_a_number_of_its_own(changes):
    new, old = changes(BEFORE, (cracked(0, (MAIN, 3), (OTHER, 5)), mask_of(MAIN, OTHER)))
    assert [(each.verdict, each.name.number) for each in (new, old)] == [
        ("new", 2),
        ("unchanged", 1),
    ]
    assert (new.later_cracks, old.later_cracks) == ([1], [2])
    assert new.length_px.value == pytest.approx(161, abs=10)


@pytest.mark.parametrize(("moved", "verdict"), [(1, "new"), (0, "cannot tell")])
def test_beside_changed_ground_only_sides_that_moved_apart_prove_growth(changes, moved, verdict):
    y, x = np.indices(SHAPE, np.float32)
    half_width = 5 * (1 - x / 200).clip(0) ** 0.5
    gap = np.abs(y - 119.5) < half_width
    photo = cv2.remap(cracked(0), x, y - moved * np.sign(y - 119.5) * half_width, cv2.INTER_CUBIC)
    photo[120:] //= 2  # damp below it
    photo[gap] = 15
    (change,) = changes((cracked(0), mask_of()), (photo, gap))
    assert change.verdict == verdict


def test_what_only_a_mask_lacks_is_no_growth(changes):
    photo = cracked(0, (LONGER, 3), (OTHER, 2))
    found = changes((photo, mask_of(MAIN)), (photo, mask_of(LONGER, OTHER)))
    assert [change.verdict for change in found] == ["unchanged"] * 2
    assert all(change.width_px.error < 1 for change in found)


def test_a_faint_crack_that_opens_is_wider_and_not_new(changes):
    (change,) = changes(
        (cracked(0, (MAIN, 0.6)), mask_of()), (cracked(0, (MAIN, 2.5)), mask_of(MAIN))
    )
    assert change.verdict == "wider"


def test_a_softer_photo_shows_no_wider_crack(changes):
    (change,) = changes(BEFORE, (cv2.GaussianBlur(BEFORE[0], (0, 0), 1.1), BEFORE[1]))
    assert change.verdict == "unchanged"


def test_a_blurred_photo_cannot_tell(changes):
    photo = cracked(0, (MAIN, 4), (OTHER, 1))
    found = changes(
        (cv2.GaussianBlur(photo, (0, 0), 3), mask_of(MAIN)), (photo, mask_of(MAIN, OTHER))
    )
    assert {change.verdict for change in found} == {"cannot tell"}
    assert all(change.later and "the earlier photo is" in change.remark for change in found)


def test_a_stretch_that_was_covered_is_not_new(changes):
    photo = cracked(0, (LONGER, 3))
    covered = photo.copy()
    covered[60:130, 198:260] = 150
    (change,) = changes((covered, mask_of(MAIN)), (photo, mask_of(LONGER)))
    assert change.verdict == "unchanged"
    assert change.length_px.error > 20


def test_a_wire_that_moves_with_the_camera_is_not_new(changes):
    shifted = tuple((x, y + 12) for x, y in MAIN)
    found = changes(BEFORE, (cracked(0, (shifted, 3)), mask_of(shifted)))
    assert {change.verdict for change in found} == {"cannot tell"}


def test_a_repaired_crack_is_not_seen(changes):
    (change,) = changes(BEFORE, (wall(0).astype(np.uint8), mask_of()))
    assert (change.verdict, change.later.name) == ("not seen", "two")


def test_a_crack_off_the_plane_is_compared_where_it_lies(changes):
    photo, mask = cracked(0, (MAIN, 3), (OTHER, 3)), mask_of(MAIN, OTHER)
    x, y = np.meshgrid(np.arange(320, dtype="f4"), np.arange(240, dtype="f4"))
    y += 7 * np.exp(-((x - 130) ** 2 + (y - 75) ** 2) / 80**2)
    bulged = [cv2.remap(each, x, y, cv2.INTER_CUBIC) for each in (photo, mask.astype("f4"))]
    found = changes((photo, mask), (bulged[0], bulged[1] > 0.5))
    assert [(each.verdict, each.compared_share) for each in found] == [("unchanged", 1)] * 2


def test_gauge_readings_and_rejections_count(changes):
    def decide(earlier, later):
        earlier.decide("one", do.Reject(cracks=[2]))
        earlier.decide("one", do.DescribeCrack(crack=1, gauge=0.3))
        later.decide("two", do.DescribeCrack(crack=1, gauge=0.45))

    both = cracked(0, (MAIN, 5), (OTHER, 2)), mask_of(MAIN, OTHER)
    (change,) = changes(both, both, decide)
    assert (change.verdict, change.width_mm.value) == ("wider", 0.15)
    assert change.width_px.value == pytest.approx(0, abs=0.3)
