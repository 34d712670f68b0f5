"""Networks by name. A model card holds such a name and plain arguments, never code."""

import inspect
from importlib.metadata import EntryPoint
from typing import Any

from crackseg import plugins
from crackseg.arguments import call_checked
from crackseg.errors import CracksegError, unknown
from crackseg.models.network import Network

# Imported on demand: timm and smp take seconds to load.
_BUILT_IN = {
    "compact": "crackseg.models.compact:Compact",
    "unet": "crackseg.models.unet:UNet",
    "fcn": "crackseg.models.fcn:FCN",
    "deeplabv3plus": "crackseg.models.deeplab:DeepLabV3Plus",
    "dense_deeplabv3plus": "crackseg.models.deeplab:DenseDeepLabV3Plus",
    "smp": "crackseg.models.smp:Smp",
}


def build_network(name: str, arguments: dict[str, Any], *, download: bool = True) -> Network:
    """Without `download`, for a network whose weights are about to be replaced."""
    known = plugins.installed("model")
    known |= {key: EntryPoint(key, target, "") for key, target in _BUILT_IN.items()}
    if name not in known:
        raise unknown("network", name, known)
    maker, arguments = known[name].load(), dict(arguments)
    if "pretrained" not in inspect.signature(maker).parameters:
        if arguments.pop("pretrained", False):
            raise CracksegError(
                f"'{name}' has no pretrained weights. Set model.pretrained=false, "
                "or start from a trained model with --from."
            )
    elif not download:
        arguments["pretrained"] = False
    network: Network = call_checked(maker, arguments, "model")
    return network
