import numpy as np
import pytest
from scipy import ndimage

from crackseg.inference.scales import add_missed_cracks


def network(photo):
    """Like a trained one, it draws thin lines too wide and cannot see gaps of over 12 px."""
    dark = photo[..., 0] < 140
    thin = (
        dark & ~ndimage.binary_opening(np.pad(dark, 13, "edge"), np.ones((13, 13)))[13:-13, 13:-13]
    )
    return ndimage.binary_dilation(thin).astype(np.uint8) * 255


def with_gap(width):
    photo = np.full((1201, 803, 3), 200, np.uint8)
    photo[500 : 500 + width] = 20
    return photo


@pytest.mark.parametrize("width", [20, 40, 90, 180])
def test_a_gap_too_wide_for_the_network_is_found_at_about_its_width(width):
    photo = with_gap(width)
    assert not network(photo).any()
    found = add_missed_cracks(network(photo), network, photo, (4, 16)) >= 128
    assert found[500 : 500 + width].mean() > 0.95
    assert found.sum() < 1.7 * width * 803


@pytest.mark.parametrize("width", [1, 3, 8, 12])
def test_a_crack_that_the_network_sees_is_not_fattened(width):
    photo = with_gap(width)
    assert np.array_equal(
        add_missed_cracks(network(photo), network, photo, (4, 16)), network(photo)
    )


@pytest.mark.parametrize(("length", "is_found"), [(600, True), (150, False)])
def test_a_long_crack_that_texture_hides_at_full_size_is_found(length, is_found):
    def dazzled(photo):
        """It sees nothing beside strong texture."""
        grey = photo[..., 0].astype(int)
        return network(photo) * (np.abs(np.diff(grey)).mean() < 10)

    photo = np.full((1200, 800, 3), 150, np.uint8)
    photo[:, ::2] = 250
    photo[500:504, 100 : 100 + length] = 20
    assert not dazzled(photo).any()
    found = add_missed_cracks(dazzled(photo), dazzled, photo, (4, 16)) >= 128
    assert found[500:504, 100 : 100 + length].all() == found.any() == is_found
