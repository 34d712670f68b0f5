import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps
from support import save, texture

from crackseg import CracksegError
from crackseg.imaging.photos import read_header, read_photo


def close(found, expected, levels=4):
    return found.shape == expected.shape and np.abs(found.astype(int) - expected).mean() < levels


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.jpg", "RGB", {"quality": 98, "subsampling": 0}),
        ("a.JPG", "RGB", {"quality": 98, "subsampling": 0, "progressive": True}),
        ("a.jpeg", "CMYK", {"quality": 98}),
        ("a.png", "RGBA", {}),
        ("a.tif", "RGB", {"compression": "tiff_lzw"}),
        ("a.bmp", "RGB", {}),
        ("a.webp", "RGB", {"lossless": True}),
        ("png-inside.jpg", "RGB", {"format": "PNG"}),
        ("橋 'é' =1.png", "RGB", {}),
    ],
)
def test_every_format_gives_the_same_rgb(tmp_path, name, mode, options):
    path = save(tmp_path / name, Image.fromarray(texture()).convert(mode), **options)
    assert close(read_photo(path), texture())


def test_mpo_gives_its_first_picture(tmp_path):
    second = [Image.fromarray(texture(1))]
    options = {"save_all": True, "append_images": second, "quality": 98, "subsampling": 0}
    assert close(
        read_photo(save(tmp_path / "a.jpg", texture(), format="MPO", **options)), texture()
    )


def test_heic_is_read_upright():
    # Stored 64 x 32, red on the left and blue on the right, with a quarter turn clockwise.
    path = Path(__file__).parent / "files" / "turned.heic"
    photo = read_photo(path)
    assert photo.shape[:2] == read_header(path).size == (64, 32)
    assert photo[8, 16].argmax() == 0
    assert photo[56, 16].argmax() == 2


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_16_bit_grey_is_scaled_not_clipped(tmp_path, suffix):
    levels = texture()[..., 0]
    photo = read_photo(save(tmp_path / f"a.{suffix}", levels.astype(np.uint16) * 257))
    assert np.array_equal(photo, np.dstack([levels] * 3))


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientations_match_pillow(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = save(tmp_path / f"a.{suffix}", texture(), exif=exif)
    expected = np.array(ImageOps.exif_transpose(Image.open(io.BytesIO(path.read_bytes()))))
    assert close(read_photo(path), expected, levels=1)
    assert (
        read_header(path).size == expected.shape[:2] == ((56, 40) if orientation > 4 else (40, 56))
    )


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp", "webp"])
@pytest.mark.parametrize("share", [0, 0.02, 0.6, 0.95])
def test_a_truncated_file_is_refused(tmp_path, suffix, share):
    path = save(tmp_path / f"cut.{suffix}", texture(0, 200, 200))
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(CracksegError, match=f"cut.{suffix}"):
        read_photo(path)


def test_a_jpeg_that_lost_its_middle_is_refused(tmp_path):
    path = save(tmp_path / "hole.jpg", texture(0, 200, 200))
    data = path.read_bytes()
    path.write_bytes(data[: len(data) // 3] + data[-200:])
    with pytest.raises(CracksegError, match=r"hole\.jpg: is damaged"):
        read_photo(path)


def test_stray_bytes_that_cameras_leave_are_harmless(tmp_path):
    path = save(tmp_path / "a.jpg", texture())
    clean, data = read_photo(path), path.read_bytes()
    path.write_bytes(data[:-2] + bytes(12) + data[-2:] + b"a trailer")
    assert close(read_photo(path), clean, levels=1)


def test_a_giant_is_refused_from_its_header(tmp_path):
    path = save(tmp_path / "giant.png", texture())
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 20000, 15000) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(CracksegError, match=r"300 MP.*--max-megapixels"):
        read_photo(path)
    assert read_header(path, max_megapixels=300).size == (15000, 20000)
