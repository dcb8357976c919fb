"""What lies on a sheet and is not art: lines, captions, numbers, arrows and watermarks."""

import functools
import math
import string

from PIL import Image, ImageDraw, ImageFont

from pictures import LUMA, Pixels, Random, any_color, between, chance, color, coverage, laid_over, pick

Box = tuple[float, float, float, float]

FINE = 2  # marks are drawn at this many times the scene's size
WORDS = ("idle", "walk", "run", "attack", "jump", "hurt", "front", "back", "side", "left", "right", "frame", "death")


class Stencil:
    def __init__(self, side: int) -> None:
        self.image = Image.new("L", (side * FINE, side * FINE))
        self.draw = ImageDraw.Draw(self.image)

    def line(self, box: Box, width: float) -> None:
        self.draw.line([FINE * value for value in box], 255, max(1, round(width * FINE)))

    def printed(self, ground: Pixels, shade: Pixels, strength: float = 1) -> Pixels:
        return laid_over(ground, shade, coverage(self.image.reduce(FINE)) * strength)


@functools.cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def contrasting(random: Random, ground: Pixels) -> Pixels:
    dark = any_color(random) * random.uniform(0, 0.45)
    return dark if ground @ LUMA > random.uniform(60, 150) else color(255, 255, 255) - dark * 0.4


def with_lines(random: Random, ground: Pixels, cells: list[Box]) -> Pixels:
    """Borders round the cells, or graph paper."""
    side = len(ground)
    stencil = Stencil(side)
    width = pick(random, 0.5, 1, 1, 1.5, 2, 3, 4)
    if chance(random, 0.2):
        step = random.uniform(8, 60)
        for line in range(math.ceil(side / step) + 1):
            at = (line - 0.4) * step
            stencil.line((at, 0, at, side), min(width, 1))
            stencil.line((0, at, side, at), min(width, 1))
    inset = pick(random, 0, 0, 0, 3, 6)
    sides = pick(random, (0, 1, 2, 3), (0, 1, 2, 3), (0, 1, 2, 3), (0, 2), (1, 3))
    for left, top, right, bottom in cells:
        corners = [
            (left + inset, top + inset),
            (right - inset, top + inset),
            (right - inset, bottom - inset),
            (left + inset, bottom - inset),
        ]
        for edge in sides:
            stencil.line((*corners[edge], *corners[(edge + 1) % 4]), width)
    shade = pick(random, color(10, 10, 10), color(250, 250, 250), color(90, 90, 110), any_color(random) * 0.6)
    return stencil.printed(ground, shade, pick(random, 1, 1, 1, 0.5, 0.2))


def with_ground_line(random: Random, ground: Pixels, feet: list[Box]) -> Pixels:
    stencil = Stencil(len(ground))
    for level in {round(box[3]) for box in feet[:1]}:
        stencil.line((0, level, len(ground), level), random.uniform(0.5, 2))
    return stencil.printed(ground, contrasting(random, ground[0, 0]), random.uniform(0.3, 1))


def draw_glyphs(random: Random, stencil: Stencil, x: float, y: float, size: float, count: int) -> None:
    """Square characters of a few strokes, for the scripts that the font lacks."""
    for index in range(count):
        left = x + (index - count / 2) * size * 1.1
        for _ in range(between(random, 5, 9)):
            a, b, c = (float(value) * size for value in random.random(3))
            near, far = a * 0.4, size - b * 0.4
            dx0, dy0, dx1, dy1 = pick(
                random, (near, c, far, c), (near, c, far, c), (c, near, c, far), (c, near, a, far)
            )
            stencil.line((left + dx0, y + dy0, left + dx1, y + dy1), size / 10)


def caption(random: Random, kind: int) -> str:
    number = str(between(random, 1, 32))
    noise = "".join(pick(random, *string.ascii_letters) for _ in range(between(random, 2, 9)))
    word = pick(random, *WORDS, noise, noise)
    text = (number, word, f"{word} {number}", f"frame {number}")[kind]
    return pick(random, text.upper(), text.title(), text)


def with_captions(random: Random, ground: Pixels, figures: list[Box]) -> Pixels:
    side = len(ground)
    stencil, plates = Stencil(side), Stencil(side)
    size = between(random, 7, 20)
    kind = pick(random, 0, 0, 1, 2, 3, 4, 5)
    above, plated, bold = chance(random, 0.2), chance(random, 0.2), pick(random, 0, 0, 1)
    gap = random.uniform(1, 14)
    for left, top, right, bottom in figures:
        x, y = (left + right) / 2, top - gap - size * 1.2 if above else bottom + gap
        if not -40 < x < side + 40 or not -size < y < side:
            continue
        reach = size * 2.2
        if kind == 4:
            draw_glyphs(random, stencil, x, y, size, between(random, 2, 4))
        elif kind == 5:
            for end in ((x - size, y + size / 2), (x + size * 0.5, y + size * 0.1), (x + size * 0.5, y + size * 0.9)):
                stencil.line((*end, x + size, y + size / 2), 1 + bold)
        else:
            text = caption(random, kind)
            reach = stencil.draw.textlength(text, font(size * FINE)) / FINE / 2
            stencil.draw.text((x * FINE, y * FINE), text, 255, font(size * FINE), "mt", stroke_width=bold)
        plate = (x - reach - 4, y - 2, x + reach + 4, y + size + 2)
        plates.draw.rounded_rectangle([round(FINE * value) for value in plate], size // 2, 255)
    shade = contrasting(random, ground[0, 0])
    if plated:
        return stencil.printed(plates.printed(ground, shade), contrasting(random, shade))
    return stencil.printed(ground, shade)


def with_watermark(random: Random, ground: Pixels) -> Pixels:
    """The pale four-pointed star that one service signs with."""
    stencil = Stencil(len(ground))
    x, y = random.uniform(0, len(ground), 2) * FINE
    radius = random.uniform(8, 26) * FINE
    turns = [step * math.pi / 16 for step in range(32)]
    stencil.draw.polygon([(x + radius * math.cos(turn) ** 3, y + radius * math.sin(turn) ** 3) for turn in turns], 255)
    return stencil.printed(ground, color(255, 255, 255), random.uniform(0.3, 0.55))
