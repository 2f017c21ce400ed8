"""Computes on the card, if JAX can use one."""

import jax

matrix = jax.numpy.ones((1000, 1000))
print("JAX", jax.__version__)
print("Device:", jax.devices()[0].device_kind)
print("This should be 1000:", (matrix @ matrix)[0, 0])
