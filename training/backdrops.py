"""What models paint in place of transparency."""

import numpy as np
from PIL import Image, ImageDraw

from pictures import Pixels, Random, any_color, between, chance, clouds, color, coverage, hsv, laid_over, pick

KEYS = (
    (255, 0, 255),
    (255, 0, 255),
    (246, 6, 236),
    (0, 255, 0),
    (16, 220, 36),
    (8, 162, 24),
    (240, 8, 8),
    (0, 255, 255),
    (196, 36, 36),
    (0, 40, 250),
)


def grey(random: Random, low: float, high: float) -> Pixels:
    return np.float32(random.uniform(low, high)) + random.uniform(-2, 2, 3).astype(np.float32)


def plain_color(random: Random) -> Pixels:
    kind = random.random()
    if kind < 0.30:
        return color(*pick(random, *KEYS)) + random.uniform(-8, 8, 3).astype(np.float32)
    if kind < 0.62:
        return pick(random, color(255, 255, 255), color(254, 254, 254), grey(random, 244, 255))
    if kind < 0.71:
        return pick(random, color(0, 0, 0), grey(random, 0, 12), any_color(random) * 0.22)
    if kind < 0.80:
        return grey(random, 50, 240)
    if kind < 0.88:
        return hsv(random.uniform(0.08, 0.15), random.uniform(0.04, 0.28), random.uniform(0.9, 1))
    return any_color(random)


def checker(random: Random, side: int) -> Pixels:
    light = pick(random, grey(random, 248, 257), grey(random, 248, 257), grey(random, 150, 240), grey(random, 50, 150))
    dark = light - pick(random, random.uniform(4, 14), random.uniform(12, 30), random.uniform(25, 65))
    square = np.exp(random.uniform(np.log(3), np.log(28)))
    wobble = pick(random, 0, 0.02, 0.08, 0.2)
    waves = []
    for _ in range(2):
        widths = square * (1 + wobble * random.standard_normal(side)).clip(0.4, 2)
        fine = np.searchsorted(np.cumsum(widths) - square * random.uniform(0, 2), np.arange(2 * side) / 2) % 2
        waves.append((2 * fine - 1).reshape(side, 2).mean(1).astype(np.float32))
    pattern = np.outer(*waves)
    if chance(random, 0.3):  # a model loses count, and its squares slip or fade
        pattern *= (1 + pick(random, 0.4, 1.5) * clouds(random, (side, side), between(random, 2, 6))).clip(-1, 1)
    return (light + dark) / 2 + (light - dark) / 2 * pattern[..., None]


def gradient(random: Random, side: int) -> Pixels:
    first = pick(random, hsv(random.random(), random.uniform(0, 0.4), random.uniform(0.7, 1)), plain_color(random))
    second = first + (any_color(random) - first) * random.uniform(0.08, 0.5)
    y, x = np.mgrid[:side, :side].astype(np.float32) / side
    round_ramp = np.hypot(x - random.uniform(0.2, 0.8), y - random.uniform(0.2, 0.8)) ** 2 * 2
    return laid_over(np.broadcast_to(first, (side, side, 3)), second, pick(random, y, 1 - y, x, round_ramp.clip(0, 1)))


def second_shade(random: Random, first: Pixels) -> Pixels:
    near = first * random.uniform(0.72, 0.95) if first.max() > 60 else first + random.uniform(6, 30)
    return pick(random, near, near, color(0, 0, 0), color(255, 255, 255), any_color(random) * 0.25, plain_color(random))


def bands(random: Random, side: int) -> Pixels:
    """A wall and a floor, in a few shades of one tint."""
    first = pick(random, plain_color(random), hsv(random.random(), random.uniform(0, 0.2), random.uniform(0.7, 1)))
    shades = np.array([first * random.uniform(0.75, 1.05) for _ in range(4)], np.float32).clip(0, 255)
    rows = shades[np.searchsorted(np.sort(random.uniform(-0.2, 1.2, 3)) * side, np.arange(side))]
    return np.broadcast_to(pick(random, rows[:, None], rows[:, None], rows[None]), (side, side, 3))


def with_panels(random: Random, ground: Pixels, cells: list[tuple[float, float, float, float]]) -> Pixels:
    """Bands, bars, cells in another shade, or a frame round each cell."""
    side = len(ground)
    mask = Image.new("L", (side, side))
    draw = ImageDraw.Draw(mask)
    kind = between(random, 0, 3)
    if kind == 0:
        start = random.uniform(-0.3, 0.9) * side
        end = start + random.uniform(0.15, 0.9) * side
        draw.rectangle(pick(random, (0, start, side, end), (0, start, side, end), (start, 0, end, side)), 255)
    elif kind == 1:
        for cell in cells:
            draw.rectangle(cell, pick(random, 0, 255))
    else:
        draw.rectangle((0, 0, side, side), 255)
        length = cells[0][2] - cells[0][0]
        gap, bar, corner = (
            random.uniform(0.01, 0.07) * length,
            pick(random, 0, 0, 0.12) * length,
            pick(random, 0, 0, 0.06, 0.25) * length,
        )
        for left, top, right, bottom in cells:
            draw.rounded_rectangle(
                (round(left + gap), round(top + gap), round(right - gap), round(bottom - gap - bar)),
                min(round(corner), round((bottom - top - bar) / 3)),
                0,
            )
    other = second_shade(random, ground[0, 0])
    return laid_over(ground, ground * 0.8 if kind == 1 and chance(random, 0.6) else other, coverage(mask))


def make_backdrop(random: Random, side: int, crisp: bool) -> Pixels:
    kind = random.random()
    if kind < 0.24:
        ground = checker(random, side)
    elif kind < 0.32:
        ground = gradient(random, side)
    else:
        ground = np.broadcast_to(plain_color(random), (side, side, 3))
    if not crisp and chance(random, 0.4):
        strength = random.uniform(0.3, 1.5) * (3 if np.ptp(ground[0, 0]) > 120 else 1)
        ground = ground + clouds(random, (side, side), between(random, 2, 12))[..., None] * strength
    return ground.clip(0, 255).astype(np.float32)
