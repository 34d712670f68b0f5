"""Encoders from timm, and what to say when their weights cannot be had."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import timm
from torch import Tensor, nn

from crackseg.errors import CracksegError, unknown
from crackseg.models.network import allow_batch_of_one

logging.getLogger("timm").setLevel(logging.ERROR)  # it warns that the classifier is left out


class Encoder(nn.Module):
    """Feature maps at the given strides. The last is the deepest that the encoder has there."""

    def __init__(self, name: str, strides: Sequence[int], pretrained: bool) -> None:
        super().__init__()
        if not timm.is_model(name):
            raise unknown("model.encoder", name, timm.list_models())
        # Built without weights first, so that a wrong name is not taken for a failed download.
        self.body = _features(name, strides, pretrained=False)
        if pretrained:
            self.body = download(name, lambda: _features(name, strides, pretrained=True))
        allow_batch_of_one(self)
        self.levels = [_last_at(self.body.feature_info.reduction(), s) for s in strides]
        self.channels = [self.body.feature_info.channels()[level] for level in self.levels]
        self.mean, self.std = (self.body.pretrained_cfg[key] for key in ("mean", "std"))
        self.size = fixed_size(name)
        self._has_channels_last = str(getattr(self.body, "output_fmt", "")).endswith("NHWC")

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features = self.body(pixels)
        chosen = [features[level] for level in self.levels]
        return [each.permute(0, 3, 1, 2) for each in chosen] if self._has_channels_last else chosen


def fixed_size(name: str) -> int | None:
    """The side of the squares that a timm model takes, if it takes no others."""
    config = timm.models.get_pretrained_cfg(name)
    return config.input_size[-1] if config and config.fixed_input_size else None


def download[Built](encoder: str, build: Callable[[], Built]) -> Built:
    try:
        return build()
    except Exception as error:  # the hub, HTTP and torch each have their own kinds
        cause = str(error).strip().partition("\n")[0]
        raise CracksegError(
            f"The pretrained weights of '{encoder}' could not be had ({cause}). Choose another "
            "model.encoder, or start from random weights with model.pretrained=false."
        ) from error


def _features(name: str, strides: Sequence[int], pretrained: bool) -> Any:
    def create(**options: Any) -> Any:
        return timm.create_model(name, features_only=True, **options)

    try:
        body = create(output_stride=strides[-1], pretrained=pretrained)
    except TypeError, AssertionError:
        # This family cannot dilate its last stage, so it ends where it reaches the stride.
        last = _last_at(create().feature_info.reduction(), strides[-1])
        body = create(out_indices=range(last + 1), pretrained=pretrained)
    return body


def _last_at(reductions: list[int], stride: int) -> int:
    if stride not in reductions:
        raise CracksegError(
            f"The encoder has no features at 1/{stride}. Choose another model.encoder."
        )
    return len(reductions) - 1 - reductions[::-1].index(stride)
