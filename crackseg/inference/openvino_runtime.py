"""Running a model's graph on the CPU, without torch."""

from pathlib import Path
from queue import SimpleQueue

import numpy as np
import openvino as ov

from crackseg.errors import CracksegError
from crackseg.imaging.arrays import Photo, Probabilities
from crackseg.parallel import cores

# Windows side by side use cores better than one window across them, but each needs its memory.
MAX_STREAMS = 4


class OpenVinoRuntime:
    def __init__(self, graph: Path) -> None:
        self.name = f"OpenVINO, {graph.name}"
        self.streams = min(cores(), MAX_STREAMS)
        settings = {
            # Unasked, OpenVINO takes bf16 or fp16 where it exists, and masks differ by machine.
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": cores(),
            "NUM_STREAMS": self.streams,
            "ENABLE_CPU_PINNING": False,  # decoding and writing share these cores
        }
        try:
            compiled = ov.Core().compile_model(graph, "CPU", settings)
        except RuntimeError as error:
            raise CracksegError(
                f"{graph}: is missing or damaged. Copy the whole model folder again."
            ) from error
        self._idle: SimpleQueue[ov.InferRequest] = SimpleQueue()
        for _ in range(self.streams):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, window: Photo) -> Probabilities:
        request = self._idle.get()
        try:
            request.start_async(window[None], share_inputs=True)
            request.wait()
            return np.array(request.get_output_tensor().data[0, 0])
        finally:
            self._idle.put(request)
