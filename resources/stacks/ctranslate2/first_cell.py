"""Shows how CTranslate2 can compute here. It runs only whole models, such as Whisper's."""

import ctranslate2

device = "cuda" if ctranslate2.get_cuda_device_count() else "cpu"
print("CTranslate2", ctranslate2.__version__)
print("Device:", device)
print("Compute types:", sorted(ctranslate2.get_supported_compute_types(device)))
