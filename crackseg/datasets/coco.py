"""COCO files: polygons and both kinds of run-length code."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from PIL import Image
from pycocotools import mask as rle

from crackseg.datasets.drawings import Drawing, Shape, parsing
from crackseg.imaging.arrays import Size


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and {"images", "annotations"} <= document.keys()


def read_coco(path: Path, document: dict[str, Any]) -> list[Drawing]:
    with parsing(path, "COCO"):
        names = {category["id"]: category["name"] for category in document.get("categories", [])}
        by_image: dict[Any, dict[str, list[Any]]] = {
            image["id"]: defaultdict(list) for image in document["images"]
        }
        for annotation in document["annotations"]:
            if annotation["image_id"] not in by_image:
                raise ValueError(
                    f"an annotation is for the unlisted image {annotation['image_id']}"
                )
            name = str(names.get(annotation["category_id"], annotation["category_id"]))
            by_image[annotation["image_id"]][name].append(annotation.get("segmentation"))
        return [_drawing(path, image, by_image[image["id"]]) for image in document["images"]]


def _drawing(path: Path, image: dict[str, Any], classes: dict[str, list[Any]]) -> Drawing:
    shapes = []
    for name, segmentations in classes.items():
        if outlines := [segmentation for segmentation in segmentations if segmentation]:
            shapes.append(Shape(name, partial(_paint, outlines)))
        if len(outlines) < len(segmentations):
            shapes.append(Shape(name, None))
    height, width = image.get("height"), image.get("width")
    size = Size(int(height), int(width)) if height and width else None
    photo_path = image["file_name"].replace("\\", "/")
    if "?d=" in photo_path:  # Label Studio's address of a local file
        photo_path = unquote(photo_path.partition("?d=")[2])
    return Drawing(path, shapes, size, photo_path)


def _paint(segmentations: list[Any], canvas: Image.Image, value: int) -> None:
    size = Size(canvas.height, canvas.width)
    codes = [code for segmentation in segmentations for code in _encode(segmentation, size)]
    canvas.paste(value, mask=Image.fromarray(rle.decode(rle.merge(codes)) * np.uint8(255)))


def _encode(segmentation: Any, size: Size) -> list[Any]:
    if isinstance(segmentation, list):
        polygons = segmentation if isinstance(segmentation[0], list) else [segmentation]
        # pycocotools would take four numbers for a box.
        if any(len(polygon) < 6 or len(polygon) % 2 for polygon in polygons):
            raise ValueError("a polygon does not have three or more whole points")
        if not np.isfinite(np.concatenate(polygons)).all():  # pycocotools would crash
            raise ValueError("a point is not a number")
        return list(rle.frPyObjects(polygons, *size))
    if tuple(segmentation["size"]) != size:
        raise ValueError(f"a mask is {Size(*segmentation['size'])} px on a photo of {size}")
    if isinstance(segmentation["counts"], str):
        return [segmentation]
    if sum(segmentation["counts"]) != size.height * size.width:
        raise ValueError("the run lengths of a mask do not add up to its size")
    return [rle.frPyObjects(segmentation, *size)]
