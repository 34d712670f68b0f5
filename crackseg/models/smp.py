"""Any architecture and encoder of segmentation-models-pytorch."""

from typing import Any

import segmentation_models_pytorch as smp
import timm
from torch import Tensor

from crackseg.errors import CracksegError, unknown
from crackseg.models.encoders import check_timm_name, download
from crackseg.models.network import IMAGENET_MEAN, IMAGENET_STD, Network, allow_batch_of_one

_TIMM_PREFIX = "tu-"


class Smp(Network):
    margin = 64
    window = 1536

    def __init__(
        self,
        architecture: str = "unet",
        encoder: str = "tu-resnet34",
        pretrained: bool = True,
        options: dict[str, Any] | None = None,
    ) -> None:
        if architecture.lower() not in smp.MODEL_ARCHITECTURES_MAPPING:
            raise unknown("model.architecture", architecture, smp.MODEL_ARCHITECTURES_MAPPING)
        if encoder not in smp.encoders.get_encoder_names() and timm.is_model(encoder):
            encoder = _TIMM_PREFIX + encoder
        super().__init__(*_normalisation(encoder))

        def create(weights: str | None) -> Any:
            return smp.create_model(architecture, encoder, weights, classes=1, **options or {})

        try:
            self.body = create(None)
        except (TypeError, ValueError, AssertionError) as error:
            raise CracksegError(
                f"smp cannot build {architecture} on {encoder}: {error}. "
                "Change model.architecture, model.encoder or model.options."
            ) from error
        if pretrained:
            self.body = download(encoder, lambda: create("imagenet"))
        allow_batch_of_one(self)
        if architecture.lower() == "pan":  # halves its deepest features three more times
            self.stride = 128

    def logits(self, pixels: Tensor) -> Tensor:
        logits: Tensor = self.body(pixels)
        return logits


def _normalisation(encoder: str) -> tuple[Any, Any]:
    if encoder.startswith(_TIMM_PREFIX):
        name = encoder.removeprefix(_TIMM_PREFIX)
        check_timm_name(name)
        config = timm.get_pretrained_cfg(name)
        return (config.mean, config.std) if config else (IMAGENET_MEAN, IMAGENET_STD)
    if encoder not in smp.encoders.get_encoder_names():
        raise unknown("model.encoder", encoder, smp.encoders.get_encoder_names())
    # smp's own look-up asks the hub; this is the table that it ships.
    shipped = smp.encoders._legacy_pretrained_settings.pretrained_settings
    known = shipped.get(encoder, {}).get("imagenet", {})
    return known.get("mean", IMAGENET_MEAN), known.get("std", IMAGENET_STD)
