"""Mixing the trained weights with those that they started from, which err in other places."""

import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from sources import concrete, girders, labelled

from crackseg.imaging.photos import read_photo
from crackseg.inference.card import FLOAT_GRAPH, INT8_GRAPH, SPLIT_LISTS, WEIGHTS, Card
from crackseg.inference.torch_runtime import load_network
from crackseg.training.export import export_int8, export_onnx

TRAINED_SHARE = 0.85  # validation preferred it to 0.6 and to 1
TILE_PX = 256


def blend(start: Path, trained: Path, data: Path, folder: Path) -> None:
    shutil.copytree(trained, folder, ignore=shutil.ignore_patterns(SPLIT_LISTS))
    before, weights = (load_file(model / WEIGHTS) for model in (start, trained))
    for name, values in weights.items():
        if values.is_floating_point():
            weights[name] = torch.lerp(before[name], values, TRAINED_SHARE)
    save_file(weights, folder / WEIGHTS)
    card = Card.read(folder).changed(graph=INT8_GRAPH)
    card.write(folder)

    export_onnx(load_network(folder)[1], folder / FLOAT_GRAPH)
    photos = [sample.photo for sample in labelled(data, "walls")[::100]]
    photos += girders(data, "train")[::30] + concrete(data, "cracked", "train")[::25]
    tiles = [read_photo(path)[:TILE_PX, :TILE_PX].copy() for path in photos]
    export_int8(folder / FLOAT_GRAPH, folder / INT8_GRAPH, tiles)
    card.write(folder)  # with the digests of the new graphs
