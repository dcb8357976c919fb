"""Pictures as arrays of floats, and the few operations on them that the rest shares."""

import colorsys
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.floating[Any]]  # colours run from 0 to 255, and coverage from 0 to 1
Random = np.random.Generator

LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def chance(random: Random, probability: float) -> bool:
    """What cannot happen draws nothing, so a lesson that a syllabus leaves out does not shift the others."""
    return probability > 0 and bool(random.random() < probability)


def between(random: Random, low: int, high: int) -> int:
    """Both ends are included."""
    return int(random.integers(low, high + 1))


def pick[T](random: Random, *choices: T) -> T:
    return choices[int(random.integers(len(choices)))]


def color(*channels: float) -> Pixels:
    return np.array(channels, np.float32)


def hsv(hue: float, saturation: float, value: float) -> Pixels:
    return color(*colorsys.hsv_to_rgb(hue % 1, saturation, value)) * 255


def any_color(random: Random) -> Pixels:
    return hsv(random.random(), random.random() ** 1.2, random.uniform(0.15, 1))


def ink(shade: Pixels) -> tuple[int, ...]:
    return tuple(int(channel) for channel in shade.clip(0, 255))


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((pixels + 0.5).clip(0, 255).astype(np.uint8))


def to_pixels(image: Image.Image) -> Pixels:
    return np.asarray(image).astype(np.float32)


def coverage(mask: Image.Image) -> Pixels:
    return to_pixels(mask) / 255


def blurred(cover: Pixels, radius: float) -> Pixels:
    return coverage(to_image(cover * 255).filter(ImageFilter.GaussianBlur(radius)))


def clouds(random: Random, size: tuple[int, int], cells: int) -> Pixels:
    """Smooth noise of about unit strength, with so many bumps along a side."""
    coarse = Image.fromarray(random.standard_normal((cells, cells), np.float32))
    return to_pixels(coarse.resize(size, Image.Resampling.BICUBIC))


def laid_over(under: Pixels, over: Pixels, cover: Pixels) -> Pixels:
    return under + (over - under) * cover[..., None]


def distance(a: Pixels, b: Pixels) -> Pixels:
    """The largest difference in a channel."""
    apart = np.abs(a - b)
    return cast(Pixels, np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))
