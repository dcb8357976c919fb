"""Art that lets the backdrop through: shadows, glow, smoke, glass and the arc of a blade."""

import math

import numpy as np
from PIL import Image, ImageDraw

from marks import Box
from pictures import (
    Pixels,
    Random,
    between,
    blurred,
    chance,
    clouds,
    color,
    coverage,
    hsv,
    ink,
    laid_over,
    pick,
    to_image,
)
from syllabus import Syllabus


def light_color(random: Random) -> Pixels:
    return hsv(pick(random, 0.08, 0.13, 0.55, 0.75, random.random()), random.uniform(0.4, 1), random.uniform(0.85, 1))


def make_shadow(random: Random, solid: Pixels, figures: list[Box], syllabus: Syllabus) -> Pixels:
    """How much darker the ground is."""
    mask = Image.new("L", solid.shape)
    cast, spread, depth = chance(random, 0.25), random.uniform(0.3, 0.65), random.uniform(0.04, 0.16)
    boxy = chance(random, 0.15)
    for left, top, right, bottom in figures:
        x, width = (left + right) / 2, right - left
        if cast:
            shape = to_image(solid * 255).crop((round(left), round(top), round(right), round(bottom)))
            shape = shape.resize((shape.width, max(2, shape.height // 4)))
            mask.paste(255, (round(left + width * (spread - 0.45)), round(bottom - shape.height * 0.8)), shape)
        else:
            draw = ImageDraw.Draw(mask)
            (draw.rectangle if boxy else draw.ellipse)(
                (
                    x - width * spread,
                    bottom - width * depth * (0.3 if boxy else 1.2),
                    x + width * spread,
                    bottom + width * depth * 0.5,
                ),
                255,
            )
    return blurred(coverage(mask), pick(random, *syllabus.shadow_blurs)) * random.uniform(*syllabus.shadow_depths)


def make_veil(random: Random, solid: Pixels, figure: Box) -> tuple[Pixels, Pixels]:
    """Colour and alpha."""
    side = len(solid)
    left, top, right, bottom = figure
    length = max(right - left, bottom - top)
    y, x = np.mgrid[:side, :side].astype(np.float32)
    kind = between(random, 0, 5)
    centred = kind in (2, 3)
    dx = x - ((left + right) / 2 if centred else random.uniform(left, right))
    dy = y - ((top + bottom) / 2 if centred else random.uniform(top, (top + bottom) / 2))
    away = np.hypot(dx, dy) / length
    shade = light_color(random)
    if kind == 0:  # an aura
        alpha = blurred(solid, random.uniform(2, 9)) * random.uniform(0.9, 2.2)
    elif kind == 1:  # a light
        alpha = np.exp(-((away / random.uniform(0.1, 0.35)) ** 2)) * random.uniform(0.6, 1.8)
    elif kind == 2:  # a bubble
        edge = away / random.uniform(0.45, 0.65)
        alpha = np.where(edge < 1, random.uniform(0.15, 0.6) + edge**8, np.exp((1 - edge) * random.uniform(8, 60)))
    elif kind == 3:  # a blade's arc
        along = np.cos(np.arctan2(dy, dx) - random.uniform(0, 6.3)).clip(0, 1)
        edge = (random.uniform(0.45, 0.75) - away) * length
        alpha = along * (edge + 1).clip(0, 1) * np.exp(-edge.clip(0) / (1 + along * random.uniform(3, 16))) * 2
    else:  # smoke or fire
        billows = clouds(random, (side, side), between(random, 8, 22)) * 0.22 + clouds(random, (side, side), 40) * 0.07
        alpha = (1 + billows - away / random.uniform(0.2, 0.55)) * random.uniform(0.6, 2.5)
        shade = shade if kind == 4 else color(1, 1, 1) * random.uniform(50, 250)
    alpha = alpha.clip(0, 1).astype(np.float32)
    core = (alpha * 2.5 - 1.6).clip(0, 1) * pick(random, 0, 0.8) * (kind != 5)
    return laid_over(np.broadcast_to(shade, (side, side, 3)), color(255, 255, 240), core), alpha


def add_sparks(random: Random, art: Image.Image, figure: Box) -> None:
    """Loose specks of art, which are solid."""
    draw = ImageDraw.Draw(art)
    shade = light_color(random) * random.uniform(0.6, 1)
    kind, size = between(random, 0, 2), random.uniform(1, 5)
    for _ in range(between(random, 1, 10)):
        x, y = (
            random.uniform(figure[0] - 15, figure[2] + 15),
            random.uniform(figure[1] - 10, (figure[1] + 2 * figure[3]) / 3),
        )
        reach = size * random.uniform(0.6, 1.4)
        if kind == 0:
            turns = [step * math.pi / 8 for step in range(16)]
            draw.polygon(
                [(x + 2 * reach * math.cos(turn) ** 3, y + 2 * reach * math.sin(turn) ** 3) for turn in turns],
                ink(shade),
            )
        else:
            (draw.rectangle if kind == 1 else draw.ellipse)(
                (x - reach, y - reach, x + reach, y + reach), ink(shade), ink(shade * 0.3) if size > 3 else None
            )
