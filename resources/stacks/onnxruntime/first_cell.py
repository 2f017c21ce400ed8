"""Runs a small model on the card, if ONNX Runtime can use one."""

import numpy as np
import onnxruntime as ort
from onnxruntime.datasets import get_example

wanted = ["CUDAExecutionProvider", "CPUExecutionProvider"]
providers = [it for it in wanted if it in ort.get_available_providers()]
session = ort.InferenceSession(get_example("sigmoid.onnx"), providers=providers)
[result] = session.run(None, {"x": np.zeros((3, 4, 5), np.float32)})
print("ONNX Runtime", ort.__version__)
print("Device:", session.get_providers()[0])
print("This should be 0.5:", result[0, 0, 0])
