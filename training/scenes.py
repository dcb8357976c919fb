"""Part of a made-up sheet, damaged as image models damage theirs, and the truth about it."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

import marks
from backdrops import bands, make_backdrop, with_panels
from effects import add_sparks, make_shadow, make_veil
from figures import make_figure
from library import Library
from marks import Box
from pictures import Pixels, Random, between, blurred, chance, color, laid_over, pick, to_image, to_pixels
from syllabus import Syllabus

SIDE = 192


@dataclass
class Scene:
    sheet: Pixels
    solid: Pixels  # coverage
    veil: Pixels  # the alpha of what is translucent, behind the solid art
    shadow: Pixels  # likewise


def lay_out(
    random: Random, library: Library, syllabus: Syllabus, ground: Pixels
) -> tuple[Image.Image, list[Box], list[Box]]:
    """Figures in a grid of which the scene shows a part. Gives the art, each figure's box and each cell."""
    length = np.exp(random.uniform(np.log(24), np.log(80))) if chance(random, 0.15) else random.uniform(80, 250)
    if chance(random, syllabus.close_up_chance):
        length = random.uniform(250, 480)
    figures = [make_figure(random, library, syllabus, length, ground) for _ in range(pick(random, 1, 2))]
    width, height = (max(figure.size[axis] for figure in figures) for axis in (0, 1))
    across = max(width * pick(random, 0.85, 1, 1.1, 1.2, 1.4, 1.6), length / 3)
    down = max(height * random.uniform(1.1, 1.45), length / 3) + 8
    start_x = SIDE / 2 + random.uniform(-0.85, -0.15) * across
    start_y = SIDE / 2 + random.uniform(-0.8, -0.2) * down
    art = Image.new("RGBA", (SIDE, SIDE))
    boxes, cells = [], []
    alone = chance(random, 0.15)
    for row in (0, -1, 1, -2, 2):
        for column in (0, -1, 1, -2, 2):
            left, top = start_x + column * across, start_y + row * down
            if left > SIDE or top > SIDE or left + across < 0 or top + down < 0:
                continue
            cells.append((left, top, left + across, top + down))
            if alone and (row or column):
                continue
            figure = pick(random, *figures)
            x = round(left + (across - figure.width) / 2 + random.uniform(-0.05, 0.05) * across)
            y = round(top + (down + height) / 2 - figure.height)
            layer = Image.new("RGBA", art.size)
            layer.paste(figure, (x, y))
            art.alpha_composite(layer)
            boxes.append((float(x), float(y), float(x + figure.width), float(y + figure.height)))
    return art, boxes, cells


def furnished(random: Random, ground: Pixels, boxes: list[Box], cells: list[Box]) -> Pixels:
    if chance(random, 0.24):
        ground = with_panels(random, ground, cells)
    if chance(random, 0.25):
        ground = marks.with_lines(random, ground, cells)
    if chance(random, 0.05):
        ground = marks.with_ground_line(random, ground, boxes)
    if chance(random, 0.25):
        ground = marks.with_captions(random, ground, boxes)
    return marks.with_watermark(random, ground) if chance(random, 0.04) else ground


def recoded(random: Random, image: Image.Image) -> Image.Image:
    """A lossy file, often of a sheet that is larger than the network sees it."""
    times = pick(random, 1, 1, 2)
    file = io.BytesIO()
    image.resize((SIDE * times, SIDE * times), Image.Resampling.NEAREST).save(
        file, "JPEG", quality=between(random, 70, 96)
    )
    return Image.open(file).reduce(times)


def damaged(random: Random, sheet: Pixels) -> Pixels:
    image = to_image(sheet)
    if chance(random, 0.55):
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.25, 0.85)))
    if chance(random, 0.3):
        image = image.filter(ImageFilter.UnsharpMask(random.uniform(0.7, 1.6), between(random, 20, 90), 0))
    noise = random.standard_normal((SIDE, SIDE, pick(random, 1, 1, 3)), np.float32) * pick(
        random, 0, 0.4, 0.4, 0.8, 0.8, 1.5, 2.6
    )
    image = to_image(to_pixels(image) + noise)
    return to_pixels(recoded(random, image) if chance(random, 0.35) else image)


def make_scene(random: Random, library: Library, syllabus: Syllabus) -> Scene:
    crisp = chance(random, 0.08)
    ground = make_backdrop(random, SIDE, crisp)
    if chance(random, syllabus.bands_chance):
        ground = bands(random, SIDE)
    elif chance(random, syllabus.paper_chance):
        ground = np.full((SIDE, SIDE, 3), pick(random, 255, 255, 254, 252, 0), np.float32)
    shade = ground[SIDE // 2, SIDE // 2]
    art, boxes, cells = lay_out(random, library, syllabus, shade)
    if chance(random, 0.12):
        add_sparks(random, art, boxes[0])
    pixels = to_pixels(art)
    colors, solid = pixels[..., :3], pixels[..., 3] / 255
    sheet = furnished(random, ground, boxes, cells)
    if not crisp and chance(random, 0.5):
        # A model muddies the backdrop in narrow gaps, and lets a key shine on the rim of the art.
        crowded = (blurred(solid, random.uniform(1, 3)) * 2 - 1).clip(0, 1)
        sheet = sheet * (1 - crowded * random.uniform(0, 0.5 if np.ptp(shade) > 120 else 0.06))[..., None]
        colors = laid_over(colors, shade, (1 - blurred(solid, 1)) * random.uniform(0, 0.5))
    shadow: Pixels = np.zeros_like(solid)
    veil = shadow
    if chance(random, syllabus.shadow_chance) and shade.max() > 60:
        shadow = make_shadow(random, solid, boxes, syllabus)
        sheet = laid_over(sheet, color(0, 0, 0) + random.uniform(0, 30, 3).astype(np.float32), shadow)
    if chance(random, syllabus.veil_chance):
        tint, veil = make_veil(random, solid, boxes[0])
        if chance(random, 0.2):
            solid = solid * 0
        sheet = laid_over(sheet, tint, veil)
    sheet = laid_over(sheet, colors, solid)
    return Scene(to_pixels(to_image(sheet)) if crisp else damaged(random, sheet), solid, veil, shadow)
