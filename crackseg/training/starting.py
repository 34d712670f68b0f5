"""The network and the card that a run starts with."""

import logging
from pathlib import Path

import torch
from torch import Tensor

from crackseg.errors import CracksegError
from crackseg.inference.card import VERIFIER, Card, Training
from crackseg.inference.cleanup import Cleanup
from crackseg.inference.loading import locate_model
from crackseg.inference.tiling import Tiling
from crackseg.inference.torch_runtime import read_weights
from crackseg.models.network import Network
from crackseg.models.registry import build_network
from crackseg.settings import Settings

log = logging.getLogger(__name__)

_NORMALISATION = "mean", "std"


def first_network(settings: Settings) -> tuple[Card, Network]:
    torch.manual_seed(settings.seed)
    name, arguments = settings.model.name, settings.model.arguments
    if not settings.inputs.start_from:
        network = build_network(name, arguments)
        return _new_card(network, settings, None), network
    start, weights = read_weights(path := locate_model(settings.inputs.start_from))
    network = build_network(name, arguments, download=False)
    if arguments.get("pretrained") and _misfits(network, weights, f"{network.encoder_name}."):
        network = build_network(name, arguments)
    _warm_start(network, weights, path)
    return _new_card(network, settings, start), network


def verifier_to_inherit(settings: Settings) -> Path | None:
    if not settings.inputs.start_from or settings.postprocess.verifier is not None:
        return None
    path = locate_model(settings.inputs.start_from) / VERIFIER
    return path if path.is_file() else None


def _misfits(network: Network, weights: dict[str, Tensor], prefix: str = "") -> list[str]:
    return [
        name
        for name, own in network.state_dict().items()
        if name.startswith(prefix) and (name not in weights or weights[name].shape != own.shape)
    ]


def _warm_start(network: Network, weights: dict[str, Tensor], origin: Path) -> None:
    """Take the weights that have the same name and shape."""
    misfits, own = _misfits(network, weights), network.state_dict()
    parameters = dict(network.named_parameters())
    if not any(values.ndim > 1 for name, values in parameters.items() if name not in misfits):
        raise CracksegError(
            f"{origin}: none of its layers fits this model. --from brings its own network; leave "
            "out one of the two, or choose a variant of that network."
        )
    if next(iter(parameters)) in misfits:  # the normalisation belongs to the first layer
        weights = weights | {name: own[name] for name in _NORMALISATION}
    network.load_state_dict(own | {name: weights[name] for name in own if name not in misfits})
    unused = [name for name in weights if name not in own]
    for names, what in (misfits, "start afresh"), (unused, "are not used"):
        if layers := dict.fromkeys(name.rpartition(".")[0] or name for name in names):
            log.warning("--from: these layers do not fit, and %s: %s", what, ", ".join(layers))


def _new_card(network: Network, settings: Settings, start: Card | None) -> Card:
    """What validation will choose is, until then, that of the model to start from, or plain."""
    wanted, data = settings.postprocess, settings.data
    inherited = {"scales", "threshold", "calibration", "min_confidence"}
    fields = start.model_dump(include=inherited) if start else {}
    fields |= wanted.model_dump(include=inherited | {"flips", "zooms"}, exclude_none=True)
    if start and not verifier_to_inherit(settings):
        fields["calibration"]["with_verifier"] = None
    min_length = start.cleanup.min_length if start else 0
    if wanted.min_length is not None:
        min_length = wanted.min_length
    tiling = Tiling(network.stride, network.margin, network.window)
    grid = (network.size or data.tile) if data.sampling == "grid" else None
    return Card(
        architecture=settings.model.name,
        arguments=settings.model.arguments,
        normalisation={name: getattr(network, name).flatten().tolist() for name in _NORMALISATION},
        tiling=Tiling.of_size(network.size) if network.size else tiling,
        resize=data.resize,
        cleanup=Cleanup(wanted.opening, wanted.closing, min_length),
        training=Training(scenes=data.scenes, grid=grid, fold=data.fold),
        **fields,
    )
