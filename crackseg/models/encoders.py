"""Encoders from timm, and what to say when their weights cannot be had."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import timm
from torch import Tensor, nn

from crackseg.errors import CracksegError, unknown
from crackseg.models.network import allow_batch_of_one

Built = TypeVar("Built")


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

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features = self.body(pixels)
        return [features[level] for level in self.levels]


def download(encoder: str, build: Callable[[], Built]) -> Built:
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
    except (TypeError, AssertionError):
        # This family cannot dilate its last stage, so it ends where it reaches the stride.
        last = _last_at(create().feature_info.reduction(), strides[-1])
        body = create(out_indices=range(last + 1), pretrained=pretrained)
    if str(getattr(body, "output_fmt", "NCHW")).endswith("NHWC"):
        raise CracksegError(
            f"'{name}' takes photos of one size only. Choose another model.encoder."
        )
    return body


def _last_at(reductions: list[int], stride: int) -> int:
    if stride not in reductions:
        raise CracksegError(
            f"The encoder has no features at 1/{stride}. Choose another model.encoder."
        )
    return len(reductions) - 1 - reductions[::-1].index(stride)
