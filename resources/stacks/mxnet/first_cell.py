"""Computes on the card, if MXNet can use one."""

import mxnet as mx

device = mx.gpu() if mx.context.num_gpus() else mx.cpu()
matrix = mx.nd.ones((1000, 1000), ctx=device)
print("MXNet", mx.__version__)
print("Device:", device)
print("This should be 1000:", mx.nd.dot(matrix, matrix)[0, 0].asscalar())
