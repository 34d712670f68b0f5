"""The kinds of array that the packages hand to each other. All are upright."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Photo = NDArray[np.uint8]  # height x width x RGB
Grey = NDArray[np.uint8]  # height x width
Probabilities = NDArray[np.uint8]  # 0 to 255 stands for 0 to 1
Mask = NDArray[np.bool_]
Labels = NDArray[np.uint8]  # BACKGROUND, CRACK or IGNORE

BACKGROUND, CRACK, IGNORE = 0, 1, 255


class Size(NamedTuple):
    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.width} x {self.height}"
