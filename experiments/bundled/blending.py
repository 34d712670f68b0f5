"""The mean of two models, and its graphs."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from labels import UNSURE
from safetensors.numpy import load_file, save

import crackseg
from crackseg.files import write_bytes
from crackseg.imaging.arrays import Size
from crackseg.inference.card import FLOAT_GRAPH, INT8_GRAPH, WEIGHTS, Card
from crackseg.inference.model import Model
from crackseg.inference.torch_runtime import load_network
from crackseg.scenes.chance import seeded
from crackseg.scenes.composing import Recipe, draw_scene
from crackseg.training.export import export_int8, export_onnx
from crackseg.training.finishing import MAX_INT8_LOSS

CALIBRATION_SCENES = 128


def blended(first: Path, second: Path, folder: Path) -> Path:
    ours, theirs = load_file(first / WEIGHTS), load_file(second / WEIGHTS)
    mean = {name: np.asarray((ours[name] + theirs[name]) / 2, ours[name].dtype) for name in ours}
    write_bytes(folder / WEIGHTS, save(mean))
    replace(Card.read(second), graph=None).write(folder)
    return folder


def with_graphs(folder: Path, photos: Path) -> Model:
    """Export as a run does. The bundled model must be fast, so int8 has to pass."""
    card, network = load_network(folder)
    export_onnx(network, folder / FLOAT_GRAPH)
    scenes = (draw_scene(Size(256, 256), seeded(2, n), Recipe()) for n in range(CALIBRATION_SCENES))
    export_int8(folder / FLOAT_GRAPH, folder / INT8_GRAPH, [scene.photo for scene in scenes])
    f1, reading = {}, {"crack_class": 255, "ignore": UNSURE}
    for graph in FLOAT_GRAPH, INT8_GRAPH:
        replace(card, graph=graph).write(folder)
        scores = crackseg.evaluate(photos, folder, split="val", reading=reading, device="cpu")
        f1[graph] = scores.pooled["f1"]
    print("Validation F1:", f1)
    if f1[INT8_GRAPH] < f1[FLOAT_GRAPH] - MAX_INT8_LOSS:
        raise SystemExit("The int8 graph costs too much.")
    return crackseg.load(folder, "cpu")
