"""Running a model's graph on the CPU, without torch."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from threading import Lock

import numpy as np
import openvino as ov

from crackseg.errors import CracksegError
from crackseg.imaging.arrays import Photo, Probabilities
from crackseg.parallel import cores

# Windows side by side use cores better than one window across them, but each needs its memory.
MAX_STREAMS = 4
# Two threads that convert their first array at the same moment deadlock in OpenVINO's bindings.
_BINDINGS = Lock()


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
        core = ov.Core()
        try:
            model = core.read_model(graph)
        except RuntimeError as error:
            raise CracksegError(
                f"{graph}: is missing or damaged. Copy the whole model folder again."
            ) from error
        self._idle: SimpleQueue[ov.InferRequest] = SimpleQueue()

        def compile_graph() -> None:
            compiled = core.compile_model(model, "CPU", settings)
            for _ in range(self.streams):
                self._idle.put(compiled.create_infer_request())

        # This takes as long as decoding the first photo, so the two go side by side.
        self._compiling = ThreadPoolExecutor(1).submit(compile_graph)

    def __call__(self, window: Photo) -> Probabilities:
        self._compiling.result()
        request = self._idle.get()
        try:
            with _BINDINGS:
                request.start_async(window[None], share_inputs=True)
            request.wait()
            with _BINDINGS:
                output = request.get_output_tensor().data
            return np.array(output[0, 0])
        finally:
            self._idle.put(request)
