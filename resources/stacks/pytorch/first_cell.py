"""Computes on the card, if PyTorch can use one."""

import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
matrix = torch.ones(1000, 1000, device=device)
print("PyTorch", torch.__version__)
print("Device:", torch.cuda.get_device_name() if device == "cuda" else "CPU")
print("This should be 1000:", (matrix @ matrix)[0, 0].item())
