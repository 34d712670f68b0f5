"""The optimizers by name."""

from collections.abc import Callable

import torch
from torch import nn
from torch.optim import Optimizer

from crackseg.arguments import call_checked
from crackseg.errors import CracksegError, unknown
from crackseg.settings import Choice
from crackseg.training.muon import Muon

_FROM_TORCH: dict[str, Callable[..., Optimizer]] = {
    "adam": torch.optim.Adam,
    "adamw": torch.optim.AdamW,
    "rmsprop": torch.optim.RMSprop,
}


def build_optimizer(choice: Choice, network: nn.Module) -> Optimizer:
    try:
        if choice.name == "muon":
            return call_checked(Muon, choice.arguments, "optimizer", network)
        if choice.name in _FROM_TORCH:
            maker = _FROM_TORCH[choice.name]
            return call_checked(maker, choice.arguments, "optimizer", network.parameters())
    except ValueError as error:
        raise CracksegError(f"optimizer: {error}") from error
    raise unknown("optimizer", choice.name, ["muon", *_FROM_TORCH])
