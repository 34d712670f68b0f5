import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import grey, read_labels, save, stripe, texture

from crackseg import CracksegError


def palette(mask, colours, index=1):
    image = Image.fromarray(np.where(mask, index, 1 - index).astype(np.uint8))
    image.putpalette(colours)
    return image


def paint(mask, crack, background):
    return np.where(mask[..., None], crack, background).astype(np.uint8)


FORMS = {
    "0 and 255": grey,
    "0 and 1": lambda mask: mask.astype(np.uint8),
    "1-bit": Image.fromarray,
    "16-bit": lambda mask: mask.astype(np.uint16) * 65535,
    "16-bit ids": lambda mask: mask.astype(np.uint16),
    "LabelMe's palette": lambda mask: palette(mask, [0, 0, 0, 128, 0, 0]),
    "crack first in the palette": lambda mask: palette(mask, [255, 255, 255, 0, 0, 0], index=0),
    "blue on black": lambda mask: paint(mask, (0, 0, 255), (0, 0, 0)),
    "red on white": lambda mask: paint(mask, (255, 0, 0), (255, 255, 255)),
    "black on white": lambda mask: grey(~mask),
    "black on transparent": lambda mask: paint(mask, (0, 0, 0, 255), (0, 0, 0, 0)),
    "opaque RGBA": lambda mask: paint(mask, (255, 255, 255, 255), (0, 0, 0, 255)),
}


def write(root, masks, suffix="png", **options):
    for number, mask in enumerate(masks):
        save(root / "images" / f"p{number}.jpg", texture(number))
        save(root / "masks" / f"p{number}.{suffix}", mask, **options)
    return root


@pytest.mark.parametrize("form", FORMS)
@given(seed=st.integers(0, 1000))
def test_every_coding_gives_the_same_labels(tmp_path_factory, form, seed):
    masks = [np.random.default_rng(seed).random((40, 56)) < 0.1, np.zeros((40, 56), bool)]
    root = write(tmp_path_factory.mktemp("set"), map(FORMS[form], masks))
    assert np.array_equal(list(read_labels(root).values()), masks)


@pytest.mark.parametrize("form", ["0 and 255", "black on white", "red on white"])
def test_jpeg_ringing_is_not_crack(tmp_path, form):
    masks = [stripe(11, thickness=4), np.zeros((40, 56), bool)]
    write(tmp_path, map(FORMS[form], masks), "jpg", quality=70)
    found = np.array(list(read_labels(tmp_path).values()))
    assert (found != masks).sum() <= 8


def test_soft_edges_are_cut_halfway(tmp_path):
    soft = cv2.GaussianBlur(grey(stripe(thickness=8)), (0, 0), 1.5)
    assert np.array_equal(
        read_labels(write(tmp_path, [soft]))["images/p0.jpg"], soft > soft.max() / 2
    )


def test_several_classes_need_the_crack_named(tmp_path):
    write(tmp_path, [stripe(5) * np.uint8(1) + stripe(20) * np.uint8(2) + grey(stripe(30))])
    with pytest.raises(CracksegError, match=r"several classes: 1, 2, 255.*data\.crack_class"):
        read_labels(tmp_path)
    labels = read_labels(tmp_path, crack_class=2, ignore=255)["images/p0.jpg"]
    assert np.array_equal(labels, stripe(20) + grey(stripe(30)))
    with pytest.raises(CracksegError, match="no mask holds"):
        read_labels(tmp_path, crack_class=7)


@pytest.mark.parametrize("name", [2, "#008000"])
def test_a_palette_class_is_named_by_index_or_colour(tmp_path, name):
    image = Image.fromarray(stripe(5) * np.uint8(1) + stripe(20) * np.uint8(2))
    image.putpalette([0, 0, 0, 128, 0, 0, 0, 128, 0])
    labels = read_labels(write(tmp_path, [image]), crack_class=name)
    assert np.array_equal(labels["images/p0.jpg"], stripe(20))


def test_two_colours_in_jpeg_are_refused(tmp_path):
    mask = paint(stripe(5, thickness=6), (255, 0, 0), 0) + paint(
        stripe(24, thickness=6), (0, 255, 0), 0
    )
    with pytest.raises(CracksegError, match="several classes"):
        read_labels(write(tmp_path, [mask], "jpg", quality=95))


def test_one_inverted_mask_among_others_is_named(tmp_path, cli):
    write(tmp_path / "set", [grey(stripe())] * 4 + [grey(~stripe())])
    outcome = cli("check", tmp_path / "set")
    assert outcome.status == 1
    assert "p4.png: would be over nine tenths crack" in outcome.err


def test_labels_belong_to_the_upright_photo(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    save(tmp_path / "images" / "a.jpg", texture(), exif=exif)
    turned = np.rot90(stripe(), -1)
    save(tmp_path / "masks" / "a.png", grey(turned))
    assert np.array_equal(read_labels(tmp_path)["images/a.jpg"], turned)

    save(tmp_path / "masks" / "a.png", grey(stripe()))
    with pytest.raises(CracksegError, match=r"EXIF.*labels_before_exif"):
        read_labels(tmp_path)
    assert np.array_equal(read_labels(tmp_path, labels_before_exif=True)["images/a.jpg"], turned)
