"""The network: a U-Net of 3x3 convolutions whose skips are added, which is all that the C++ kernel runs."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

INPUTS = 10
WIDTHS = (16, 32, 48, 64, 96, 96)
OUTPUTS = 4  # logits: solid art, a veil, the veil's alpha, a shadow


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, side: int = 3, stride: int = 1, normed: bool = True) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=not normed)
        self.norm = nn.BatchNorm2d(outputs) if normed else None

    def forward(self, x: Tensor) -> Tensor:
        x = self.conv(x)
        return x if self.norm is None else self.norm(x)


class Level(nn.Module):
    """One halving of the resolution, and the way back up."""

    def __init__(self, above: int, width: int) -> None:
        super().__init__()
        self.down = Layer(above, width, stride=2)
        self.look = Layer(width, width)
        self.merge = Layer(width, width)
        self.up = Layer(width, above, side=1)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Normalising costs more than convolving does at full resolution.
        self.stem = Layer(INPUTS, WIDTHS[0], normed=False)
        self.levels = nn.ModuleList(Level(above, width) for above, width in pairwise(WIDTHS))
        self.head = Layer(WIDTHS[0], OUTPUTS, normed=False)

    def forward(self, features: Tensor) -> Tensor:
        logits: Tensor = self.head(self._through(0, self.stem(features).relu_()))
        return logits

    def _through(self, depth: int, above: Tensor) -> Tensor:
        if depth == len(self.levels):
            return above
        level = self.levels[depth]
        assert isinstance(level, Level)
        x = level.look(level.down(above).relu_()).relu_()
        x = level.merge(self._through(depth + 1, x)).relu_()
        return torch.relu_(functional.interpolate(level.up(x), scale_factor=2) + above)
