"""TensorFlow's side of the verification protocol."""

from __future__ import annotations

from typing import Any, Callable, Iterator

import tensorflow as tf

VERSION = str(tf.__version__)
CPU = "/CPU:0"

# TensorFlow 1 would only build a graph.
tf.compat.v1.enable_eager_execution()
# Otherwise an operation that cannot run on the card quietly runs on the CPU.
tf.config.set_soft_device_placement(False)


def gpus() -> Iterator[tuple[str, str, str]]:
    for index, card in enumerate(tf.config.experimental.list_physical_devices("GPU")):
        # Otherwise it takes the whole card, and on a small one leaves too little for cuDNN.
        tf.config.experimental.set_memory_growth(card, True)
        if not hasattr(tf.config.experimental, "get_device_details"):  # Before 2.3.
            yield f"/GPU:{index}", f"GPU {index}", ""
            continue
        details = tf.config.experimental.get_device_details(card)
        major, minor = details["compute_capability"]
        yield f"/GPU:{index}", details["device_name"], f"{major}.{minor}"


def matrix_product(device: str, left: Any, right: Any) -> Any:
    with tf.device(device):
        return tf.matmul(left, right).numpy().tolist()


def convolution(device: str, image: Any, filters: Any) -> Any:
    with tf.device(device):
        # On the CPU, TensorFlow takes channels last only.
        batch = tf.transpose([image], (0, 2, 3, 1))
        result = tf.nn.conv2d(batch, tf.transpose(filters, (2, 3, 1, 0)), [1] * 4, "VALID")
        return tf.transpose(result, (0, 3, 1, 2)).numpy().tolist()


def timed_product(device: str, side: int) -> Callable[[], object]:
    with tf.device(device):
        matrix = tf.ones((side, side))

    def multiply() -> object:
        with tf.device(device):
            # Reading a number back waits for the card.
            return tf.matmul(matrix, matrix)[0, 0].numpy()

    return multiply
