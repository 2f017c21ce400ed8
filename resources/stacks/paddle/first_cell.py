"""Computes on the card, if PaddlePaddle can use one."""

import paddle

matrix = paddle.ones([1000, 1000])
print("PaddlePaddle", paddle.__version__)
print("Device:", paddle.get_device())
print("This should be 1000:", paddle.matmul(matrix, matrix)[0, 0].item())
