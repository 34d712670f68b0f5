"""A small network that trains on a laptop and runs 16 MP in a fraction of a second.

Nothing is computed at full resolution. The first layer packs each 4 x 4 block of pixels into
channels and the last unpacks them, so a hairline keeps its place without the cost.
"""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor, nn
from torch.nn import functional

from crackseg.errors import CracksegError
from crackseg.models.network import BatchNorm, Network, conv_bn_relu, upsample

BLOCK = 4


class Compact(Network):
    margin = 96
    window = 1824
    encoder_name = "down"
    preset = "compact"

    def __init__(
        self,
        widths: Sequence[PositiveInt] = (32, 48, 64, 96),
        depths: Sequence[NonNegativeInt] = (1, 1, 2, 2),
    ) -> None:
        if not widths or len(widths) != len(depths):
            raise CracksegError("model.widths and model.depths need one entry each for each level.")
        # One value for all colours folds into the int8 graph's first step.
        super().__init__(mean=(0.5, 0.5, 0.5), std=(0.25, 0.25, 0.25))
        self.stride = BLOCK * 2 ** (len(widths) - 1)
        entries = [conv_bn_relu(3, widths[0], BLOCK + 2, stride=BLOCK)]
        entries += [conv_bn_relu(a, b, stride=2) for a, b in pairwise(widths)]
        self.down = nn.ModuleList(
            nn.Sequential(entry, *(_Residual(width) for _ in range(depth)))
            for entry, width, depth in zip(entries, widths, depths, strict=True)
        )
        upwards = list(pairwise(reversed(widths)))
        self.narrow = nn.ModuleList(nn.Conv2d(a, b, 1) for a, b in upwards)
        self.merge = nn.ModuleList(_Residual(b) for _, b in upwards)
        self.head = nn.Conv2d(widths[0], BLOCK**2, 1)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias, -3)  # cracks are rare: start at 5%, not at a half

    def logits(self, pixels: Tensor) -> Tensor:
        skips: list[Tensor] = []
        for level in self.down:
            skips.append(level(skips[-1] if skips else pixels))
        features = skips.pop()
        for narrow, merge in zip(self.narrow, self.merge, strict=True):
            features = merge(skips.pop() + upsample(narrow(features), 2))
        return functional.pixel_shuffle(self.head(features), BLOCK)


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.norm = BatchNorm(width)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.norm(self.conv(features)) + features, inplace=True)
