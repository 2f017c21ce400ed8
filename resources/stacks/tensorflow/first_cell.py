"""Computes on the card, if TensorFlow can use one."""

import tensorflow as tf

if tf.__version__.startswith("1."):
    tf.enable_eager_execution()
# Otherwise the first notebook to use the card takes all of its memory.
for card in tf.config.experimental.list_physical_devices("GPU"):
    tf.config.experimental.set_memory_growth(card, True)
matrix = tf.ones((1000, 1000))
product = matrix @ matrix
print("TensorFlow", tf.__version__)
print("Device:", product.device)
print("This should be 1000:", product[0, 0].numpy())
