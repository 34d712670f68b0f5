"""The usual way: smp's U-Net under MONAI's sliding window, in eager PyTorch.

python peer.py MODEL_FOLDER OUT PHOTO... prints the seconds that each photo took. It runs on
the CPU, or on the device that CRACKSEG_ACCELERATOR names.
"""

import json
import os
import sys
import time
from pathlib import Path

import cv2
import segmentation_models_pytorch as smp
import torch
from safetensors.torch import load_file

# MONAI 1.6.2 imports all its networks, and one uses this decorator, which torch has dropped.
torch.jit.interface = lambda cls: cls
from monai.inferers import sliding_window_inference  # noqa: E402


def main(model: Path, out: Path, *photos: Path) -> None:
    card = json.loads((model / "card.json").read_text())
    device = os.environ.get("CRACKSEG_ACCELERATOR", "cpu")
    weights = load_file(model / "weights.safetensors", device)
    mean, std = weights.pop("mean"), weights.pop("std")
    network = smp.Unet(card["arguments"]["encoder"], encoder_weights=None).eval().to(device)
    network.load_state_dict({name.partition(".")[2]: values for name, values in weights.items()})
    out.mkdir(parents=True, exist_ok=True)
    for photo in photos:
        started = time.perf_counter()
        pixels = torch.from_numpy(cv2.imread(str(photo), cv2.IMREAD_COLOR_RGB)).to(device)
        batch = (pixels.permute(2, 0, 1)[None] / 255 - mean) / std
        with torch.inference_mode():
            logits = sliding_window_inference(batch, (512, 512), 1, network, 0.25, "gaussian")
        mask = logits[0, 0].sigmoid() >= card["threshold"]
        cv2.imwrite(str(out / f"{photo.stem}.png"), mask.cpu().numpy().astype("uint8") * 255)
        print(time.perf_counter() - started)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
