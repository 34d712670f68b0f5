import base64
import io
import json
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pycocotools import mask as rle
from support import grey, read_labels, save, save_text, stripe, texture

from crackseg import CracksegError

HEIGHT, WIDTH = 40, 56


def encoded(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


def shape(kind, points, label="crack", **more):
    return {"label": label, "shape_type": kind, "points": points, **more}


def labelme(root, shapes, **more):
    save(root / "a.jpg", texture())
    size = {"imageHeight": HEIGHT, "imageWidth": WIDTH}
    return save_text(root / "a.json", {"shapes": shapes, "imagePath": "a.jpg", **size, **more})


def coco(root, segmentations, name="_annotations.coco.json", file_name="a.jpg", photo="a.jpg"):
    save(root / photo, texture())
    document = {
        "categories": [{"id": 0, "name": "cracks-project"}, {"id": 1, "name": "crack"}],
        "images": [{"id": 7, "file_name": file_name, "height": HEIGHT, "width": WIDTH}],
        "annotations": [
            {"image_id": 7, "category_id": 1, "bbox": [1, 1, 5, 5], "segmentation": segmentation}
            for segmentation in segmentations
        ],
    }
    return save_text(root / name, document)


def yolo(root, text):
    save(root / "images" / "a.jpg", texture())
    return save_text(root / "labels" / "a.txt", text)


def only(root, **reading):
    (labels,) = read_labels(root, **reading).values()
    return labels


def run_lengths(mask):
    flat = [False, *mask.flatten("F")]
    counts = [len(list(run)) for _, run in groupby(flat)]
    return [counts[0] - 1, *counts[1:]]


@given(
    left=st.integers(0, 25),
    top=st.integers(0, 18),
    across=st.integers(1, 25),
    down=st.integers(1, 18),
)
def test_one_region_in_every_form_gives_one_mask(tmp_path_factory, left, top, across, down):
    right, bottom = left + across, top + down
    expected = np.zeros((HEIGHT, WIDTH), bool)
    expected[top : bottom + 1, left : right + 1] = True
    centres = [(left, top), (right, top), (right, bottom), (left, bottom)]
    # COCO's polygons run along the pixels' edges, the others' through their centres.
    edges = [left, top, right + 1, top, right + 1, bottom + 1, left, bottom + 1]
    compressed = rle.encode(np.asfortranarray(expected, np.uint8))["counts"].decode()
    patch = encoded(np.ones((down + 1, across + 1), np.uint8))
    writers = [
        lambda root: labelme(root, [shape("polygon", centres)]),
        lambda root: labelme(root, [shape("mask", centres[::2], mask=patch)]),
        lambda root: coco(root, [[edges]]),
        lambda root: coco(root, [{"size": [HEIGHT, WIDTH], "counts": run_lengths(expected)}]),
        lambda root: coco(root, [{"size": [HEIGHT, WIDTH], "counts": compressed}]),
        lambda root: yolo(
            root, "0 " + " ".join(f"{x / WIDTH:.6f} {y / HEIGHT:.6f}" for x, y in centres)
        ),
    ]
    for write in writers:
        write(root := tmp_path_factory.mktemp("form"))
        assert np.array_equal(only(root), expected)


def test_a_line_strip_is_open_and_has_its_stated_width(tmp_path):
    labelme(tmp_path, [shape("linestrip", [(5, 5), (50, 5), (50, 35)])])
    labels = only(tmp_path, line_width=3)
    assert labels[:, 20].nonzero()[0].tolist() == [4, 5, 6]
    assert not labels[15, 40]  # inside the triangle that a polygon would fill


def test_the_other_labelme_shapes(tmp_path):
    shapes = [shape("circle", [(10, 10), (10, 16)]), shape("point", [(40, 10)])]
    shapes += [shape("rectangle", [(20, 38), (2, 30)]), shape("line", [(30, 30), (50, 30)])]
    labelme(tmp_path, shapes)
    labels = only(tmp_path)
    assert labels[:20, :25].sum() == pytest.approx(np.pi * 6.5**2, rel=0.1)
    assert labels[:20, 25:].sum() == pytest.approx(np.pi * 5.5**2, rel=0.1)
    assert labels[20:, :25].sum() == 19 * 9
    assert labels[20:, 25:].sum() == 21 * 10


TRIANGLE = [(2, 2), (30, 2), (2, 30)]


def test_labelme_finds_its_photo_by_a_windows_path_or_inside_itself(tmp_path):
    save(tmp_path / "fotos" / "Brücke.jpg", texture())
    document = {"shapes": [shape("polygon", TRIANGLE, "裂缝")]}
    save_text(tmp_path / "x" / "1.json", document | {"imagePath": "..\\fotos\\Brücke.jpg"})
    inside = {"imagePath": "C:\\gone.jpg", "imageData": encoded(texture(1))}
    save_text(tmp_path / "x" / "2.json", document | inside)
    labels = read_labels(tmp_path)
    assert list(labels) == ["fotos/Brücke.jpg", "x/2.json"]
    assert all(mask.shape == (HEIGHT, WIDTH) and mask[5, 5] == 1 for mask in labels.values())


def test_several_named_classes_need_a_choice(tmp_path):
    stain = shape("rectangle", [(0, 0), (50, 35)], "stain")
    labelme(tmp_path, [shape("polygon", TRIANGLE, "Riss"), stain])
    with pytest.raises(CracksegError, match=r"'riss', 'stain'.*data\.crack_class"):
        only(tmp_path)
    with pytest.raises(CracksegError, match="Did you mean 'riss'"):
        only(tmp_path, crack_class="ris")
    labels = only(tmp_path, crack_class="RISS")
    assert (labels[5, 5], labels[30, 40]) == (1, 0)


@pytest.mark.parametrize(
    ("name", "file_name", "photo", "split"),
    [
        ("valid/_annotations.coco.json", "a.jpg", "valid/a.jpg", "val"),
        ("annotations/instances_Train.json", "a.jpg", "images/a.jpg", "train"),
        ("annotations/instances_default.json", "a.jpg", "images/default/a.jpg", "unsplit"),
        ("result.json", "images\\3f2a-a.jpg", "images/3f2a-a.jpg", "unsplit"),
        ("result.json", "../../label-studio/media/upload/1/a.jpg", "images/a.jpg", "unsplit"),
    ],
)
def test_coco_as_roboflow_cvat_and_label_studio_lay_it_out(
    cli, name, file_name, photo, split, tmp_path
):
    coco(tmp_path / "set", [[[2, 2, 30, 2, 2, 30]]], name, file_name, photo)
    assert json.loads(cli("check", "set", "--json").out)["splits"] == {split: 1}


def test_yolo_classes_take_their_names_from_the_export(tmp_path):
    yolo(tmp_path, "0 0 0 .2 0 0 .2\n1 .5 .5 .9 .5 .5 .9\n")
    save_text(tmp_path / "data.yaml", "names: ['spall', 'crack']")
    labels = only(tmp_path, crack_class="crack")
    assert (labels[1, 1], labels[22, 30]) == (0, 1)


@pytest.mark.parametrize(
    "write",
    [
        lambda root: yolo(root, "0 0.5 0.5 0.2 0.2\n"),
        lambda root: coco(root, [[]]),
        lambda root: labelme(root, [shape("rectangle", [(1, 1), (20, 20)])]),
    ],
)
def test_boxes_alone_are_refused(tmp_path, write):
    write(tmp_path)
    with pytest.raises(CracksegError, match="bounding boxes alone"):
        only(tmp_path)


def test_an_unread_format_is_refused_by_name(tmp_path):
    save(tmp_path / "images" / "a.jpg", texture())
    save_text(tmp_path / "annotations.xml", "<annotations/>")
    with pytest.raises(CracksegError, match=r"annotations\.xml is in a format"):
        only(tmp_path)


@pytest.mark.parametrize(
    "write",
    [
        lambda root: yolo(root, "0 0.1 0.1 0.5 0.1 0.1 0.7\n0 .6 .6 .9 .6 .6 .9\n"),
        lambda root: coco(root, [[[2, 2, 30, 2, 2, 30]]]),
        lambda root: labelme(root, [shape("polygon", TRIANGLE)]),
    ],
)
def test_byte_order_marks_crlf_and_blank_lines_change_nothing(tmp_path, write):
    path = write(tmp_path)
    clean = only(tmp_path)
    text = path.read_text().replace(", ", ",\n").replace("\n", " \r\n\r\n")
    path.write_bytes(b"\xef\xbb\xbf" + text.encode())
    assert clean.any()
    assert np.array_equal(only(tmp_path), clean)


@pytest.mark.parametrize(
    ("write", "named"),
    [
        (lambda root: yolo(root, "0 10 10 50 10 10 30\n"), "a.txt: is not valid YOLO (line 1"),
        (lambda root: yolo(root, "0 0,1 0,1 0,5 0,1 0,1 0,7\n"), "a.txt: is not valid YOLO"),
        (lambda root: labelme(root, [{"label": "crack"}]), "a.json: is not valid LabelMe"),
        (lambda root: labelme(root, [shape("cuboid", TRIANGLE)]), "unknown type 'cuboid'"),
        (lambda root: labelme(root, [], imageWidth=99), "a.json: is for 99 x 40 px"),
        (lambda root: coco(root, [[[1, 1, 9, 9]]]), "three or more whole points"),
        (lambda root: coco(root, [[[1, 1, 9, 9, np.nan, 3]]]), "not a number"),
        (lambda root: labelme(root, [shape("polygon", [[np.nan, 1]] * 3)]), "not a number"),
        (lambda root: coco(root, [], file_name="b.jpg"), "'b.jpg' is not in the data set"),
        (lambda root: labelme(root, []).write_text("{"), "a.json: cannot be read as JSON"),
    ],
)
def test_a_broken_label_file_is_named(cli, tmp_path, write, named):
    write(tmp_path / "set")
    outcome = cli("check", "set")
    assert outcome.status == 1
    assert named in outcome.err


def test_a_mask_goes_before_the_shapes_that_it_was_made_from(tmp_path):
    labelme(tmp_path, [shape("polygon", TRIANGLE)])
    save(tmp_path / "a_mask.png", grey(stripe()))
    assert np.array_equal(only(tmp_path), stripe())
