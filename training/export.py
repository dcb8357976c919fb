"""The network in integers, as src/matte/network.cpp reads it.

All numbers are little-endian. The file holds the 256 steps of `STRETCH` in 16 bits each, the number of layers in 16
bits, and then each layer in the order in which it runs:

    outputs, inputs, side, stride, shift     16 bits each
    a bias for each output                   32 bits each
    a scale for each output                  16 bits each
    weights by output, row, column, input    8 bits each

A weight times its scale has `shift` bits after the point, and an activation has 7.
"""

import struct
from collections.abc import Iterator

import numpy as np
import torch
from numpy.typing import NDArray

from features import STRETCH
from network import Layer, Level, Network

ONE = 128
MOST_ACTIVATION = 8191


def layers_in_order(network: Network) -> Iterator[Layer]:
    levels = [level for level in network.levels if isinstance(level, Level)]
    yield network.stem
    for level in levels:
        yield from (level.down, level.look)
    for level in reversed(levels):
        yield from (level.merge, level.up)
    yield network.head


@torch.no_grad()
def folded(layer: Layer) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The weights and biases that give what the convolution and its normalisation do together."""
    conv = layer.conv if layer.norm is None else torch.nn.utils.fuse_conv_bn_eval(layer.conv, layer.norm)
    assert conv.bias is not None
    return conv.weight.detach().permute(0, 2, 3, 1).double().numpy(), conv.bias.detach().double().numpy()


def packed_layer(layer: Layer) -> bytes:
    weights, biases = folded(layer)
    outputs, side, _, inputs = weights.shape
    rows = weights.reshape(outputs, -1)
    # The most precision with which no sum can overflow 32 bits, whatever the picture.
    for shift in range(14, 0, -1):
        scales = np.ceil(np.abs(rows).max(1) * 2**shift / 127).clip(1)
        small = np.rint(rows * 2**shift / scales[:, None])
        whole_biases = np.rint(biases * ONE * 2**shift) + 2 ** (shift - 1)
        largest_sum = (np.abs(small).sum(1) * scales * MOST_ACTIVATION + np.abs(whole_biases)).max()
        if largest_sum < 2**31 and scales.max() * 127 < 2**15:
            break
    header = struct.pack("<5H", outputs, inputs, side, layer.conv.stride[0], shift)
    numbers = (whole_biases.astype("<i4"), scales.astype("<u2"), small.astype("i1"))
    return header + b"".join(each.tobytes() for each in numbers)


def packed(network: Network) -> bytes:
    layers = [packed_layer(layer) for layer in layers_in_order(network)]
    return np.rint(STRETCH * ONE).astype("<u2").tobytes() + struct.pack("<H", len(layers)) + b"".join(layers)
