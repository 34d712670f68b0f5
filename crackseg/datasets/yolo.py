"""YOLO text files: a line for each polygon, in shares of the photo's width and height."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from crackseg.datasets.drawings import Drawing, Shape, parsing

CLASS_LISTS = ("classes.txt", "obj.names")


def class_names(files: Sequence[Path]) -> dict[int, str]:
    for path in files:
        with parsing(path, "as a list of YOLO classes"):
            if path.name.lower() in CLASS_LISTS:
                return dict(enumerate(filter(None, map(str.strip, _lines(path)))))
            if path.suffix.lower() in (".yaml", ".yml"):
                try:
                    names = yaml.safe_load(path.read_bytes())["names"]
                except (yaml.YAMLError, KeyError, TypeError):  # some other YAML file
                    continue
                numbered = names.items() if isinstance(names, dict) else enumerate(names)
                return {int(number): str(name) for number, name in numbered}
    return {}


def read_yolo(path: Path, names: dict[int, str]) -> Drawing:
    with parsing(path, "YOLO"):
        numbered = enumerate(_lines(path), start=1)
        return Drawing(path, [_shape(at, line, names) for at, line in numbered if line.strip()])


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig").splitlines()


def _shape(line_number: int, line: str, names: dict[int, str]) -> Shape:
    try:
        number, *coordinates = map(float, line.split())
    except ValueError as error:
        raise ValueError(f"line {line_number}: {error}") from error
    name = names.get(int(number), str(int(number)))
    if len(coordinates) in (4, 5):  # a box, perhaps with its confidence
        return Shape(name, None)
    if len(coordinates) < 6 or len(coordinates) % 2:
        raise ValueError(f"line {line_number} is not a class and three or more points")
    # Tools let points stray a little past the edge; pixel coordinates stray far.
    if not all(-0.5 <= coordinate <= 1.5 for coordinate in coordinates):
        raise ValueError(f"line {line_number} has coordinates outside 0 to 1")
    return Shape(name, partial(_paint, np.reshape(coordinates, (-1, 2))))


def _paint(shares: NDArray[np.float64], canvas: Image.Image, value: int) -> None:
    # Pillow truncates, and six decimals turn pixel 10 into 9.9999.
    points = np.round(shares * canvas.size, 2)
    ImageDraw.Draw(canvas).polygon(points.ravel().tolist(), fill=value)
