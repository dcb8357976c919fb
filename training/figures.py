"""Takes a figure from the library, sizes it, and often gives it the very colours that make a backdrop hard to tell."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from cartoons import cartoon, lattice, pebble
from library import Library
from pictures import (
    LUMA,
    Pixels,
    Random,
    any_color,
    between,
    chance,
    color,
    distance,
    ink,
    laid_over,
    pick,
    to_image,
    to_pixels,
)
from syllabus import Syllabus

TEAM_SHADES = np.array([[153, 0, 153], [255, 0, 255], [255, 102, 255]], np.float32)
OFF_WHITE = (0, 2, 4, 7, 12, 25)


def fitted(figure: Image.Image, length: float, method: Image.Resampling) -> Image.Image:
    scale = length / max(figure.size)
    return figure.resize((max(2, round(figure.width * scale)), max(2, round(figure.height * scale))), method)


def hardened(figure: Image.Image) -> Image.Image:
    figure.putalpha(figure.getchannel("A").point([0] * 128 + [255] * 128))
    return figure


def outlined(random: Random, figure: Image.Image) -> Image.Image:
    alpha = Image.new("L", (figure.width + 2, figure.height + 2))
    alpha.paste(figure.getchannel("A"), (1, 1))
    framed = Image.new("RGBA", alpha.size, ink(any_color(random) * random.uniform(0, 0.25)))
    framed.putalpha(alpha.filter(ImageFilter.MaxFilter(3)))
    framed.alpha_composite(figure, (1, 1))
    return framed


def with_a_prop(random: Random, figure: Image.Image) -> Image.Image:
    """Adds a pole with something on it, which must not pass for a grid line or a caption."""
    room = between(random, 7, 13)
    taller = Image.new("RGBA", (figure.width + 8, figure.height + room))
    draw = ImageDraw.Draw(taller)
    dark = ink(any_color(random) * 0.22)
    x = between(random, taller.width // 3, taller.width * 2 // 3)
    draw.rectangle((x, 3, x + between(random, 0, 1), taller.height * 2 // 3), dark)
    left = x - between(random, 0, 7)
    pick(random, draw.rectangle, draw.ellipse)(
        (left, 0, left + between(random, 4, 8), between(random, 3, 6)), ink(any_color(random)), dark
    )
    taller.alpha_composite(figure, (4, room))
    return taller


def choose(random: Random, library: Library, syllabus: Syllabus, length: float) -> tuple[Image.Image, bool]:
    """A figure, and whether it is pixel art that is still to be enlarged."""
    kind = random.random()
    if chance(random, syllabus.pebble_chance):
        figure = pebble(random)
    elif chance(random, syllabus.cartoon_chance):
        figure = cartoon(random)
    elif kind < 0.27 and library.paintings:
        figure = pick(random, *library.paintings)
    elif kind < 0.57 and library.keyed:
        figure = pick(random, *pick(random, *library.keyed))
    elif kind < 0.62 and library.vector_art:
        figure = pick(random, *library.vector_art)
    elif kind < 0.77:
        figure = pick(random, *library.pixel_art)
        if max(figure.size) * 2 > length:
            return fitted(figure, length, Image.Resampling.BILINEAR), False
        return (with_a_prop(random, figure) if chance(random, 0.3) else figure), True
    else:
        figure = cartoon(random) if kind < syllabus.lattices_from else lattice(random)
        if chance(random, 0.35):
            cells = random.uniform(15, max(24, length / 2.5))
            return outlined(random, hardened(fitted(figure, cells, Image.Resampling.NEAREST))), True
    if chance(random, 0.15):
        coarse = hardened(fitted(figure, random.uniform(20, max(24, length / 2.5)), Image.Resampling.BOX))
        return (outlined(random, coarse) if chance(random, 0.7) else coarse), True
    if chance(random, 0.15):
        figure = figure.rotate(random.uniform(-100, 100), Image.Resampling.BILINEAR, expand=True)
    return fitted(figure, length, Image.Resampling.BILINEAR), False


def recolored(random: Random, colors: Pixels) -> Pixels:
    if chance(random, 0.45):
        colors = colors[..., random.permutation(3)]
    grey = (colors @ LUMA)[..., None]
    colors = (grey + (colors - grey) * pick(random, 1, 1, 1, 1, 1.3, 0.6, 0.25, 0)).clip(0, 255)
    return np.asarray(255 * (colors / 255) ** pick(random, 1, 1, 1, 1, 0.8, 0.6, 1.3), np.float32)


def one_paint(random: Random, colors: Pixels, solid: Pixels, light: bool) -> tuple[Pixels, Pixels]:
    """One of the figure's colours, and how far each pixel is of that paint."""
    tried = colors[solid > 0.9][
        random.integers(max(1, int((solid > 0.9).sum())), size=pick(random, 1, 3, 8, 30) if light else 2)
    ]
    paint = tried[(tried @ LUMA).argmax()]
    reach = random.uniform(14, 70)
    return paint, (3 - 2 * distance(colors, paint) / reach).clip(0, 1)


def camouflaged(random: Random, colors: Pixels, solid: Pixels, ground: Pixels, syllabus: Syllabus) -> Pixels:
    """Brings one paint to the backdrop's colour, or near it, and keeps some of its shading."""
    saturated = np.ptp(ground) > 120
    if ground @ LUMA < 40 and chance(random, 0.6):
        return colors * (1 - random.uniform(0.3, 0.95) * (1 - colors @ LUMA / 110).clip(0, 1))[..., None]
    paint, share = one_paint(random, colors, solid, bool(ground @ LUMA > 170) and not saturated)
    if (share * solid).sum() > 0.5 * solid.sum() and chance(random, 0.7):
        return colors
    if chance(random, 0.8):  # pale art nearly always has an edge that shows
        share = share * (
            np.asarray(to_image(np.pad(solid, 1) * 255).filter(ImageFilter.MinFilter(3)))[1:-1, 1:-1] > 200
        )
    # A model keeps its art off a key, but has no other white than white.
    away = (
        random.uniform(*syllabus.off_a_key)
        if saturated
        else pick(random, *(OFF_WHITE if ground.min() > 240 else syllabus.off_a_tint))
    )
    offset = random.standard_normal(3, np.float32) * 0.5 + random.standard_normal(1, np.float32)
    target = (
        ground
        + np.where(np.abs(ground - 128) > 108, np.abs(offset) * np.sign(128 - ground), offset)
        * away
        / np.abs(offset).max()
    )
    shading = (colors - paint) * random.uniform(0.25, 1)
    return np.asarray(colors + (target + shading - colors) * share[..., None], np.float32)


def with_a_plinth(random: Random, colors: Pixels, solid: Pixels, ground: Pixels) -> Pixels:
    """Paints the figure's foot in the backdrop's darker shades, as a shadow would be, but with its texture."""
    foot = (np.arange(len(solid)) > len(solid) * random.uniform(0.5, 0.92))[:, None, None]
    light = colors @ LUMA
    texture = (light - np.median(light[solid > 0.9])) / 255 * random.uniform(0.5, 1.2)
    return np.asarray(np.where(foot, ground * (random.uniform(0.25, 0.7) + texture[..., None]), colors), np.float32)


def washed(random: Random, colors: Pixels, ground: Pixels) -> Pixels:
    """Brings the whole figure near the backdrop's colour, outline and all, as with white fur on white."""
    apart = np.abs(colors - ground).mean(-1, keepdims=True) / 255
    kept = np.maximum(apart ** random.uniform(0.3, 1.2), random.uniform(0.15, 0.45))
    return np.asarray(ground + (colors - ground) * kept, np.float32)


def blanked(random: Random, colors: Pixels, solid: Pixels, ground: Pixels) -> Pixels:
    """Leaves the whites, or one whole paint, exactly as the paper is. Only their shape then tells them from gaps."""
    share = ((colors.min(-1) - random.uniform(165, 225)) / 20).clip(0, 1)
    if chance(random, 0.3):
        share = np.maximum(share, one_paint(random, colors, solid, True)[1] * (colors @ LUMA > 70))
    inside = np.asarray(to_image(np.pad(solid, 1) * 255).filter(ImageFilter.MinFilter(3)))[1:-1, 1:-1] > 200
    return laid_over(colors, ground, share * inside)


def team_painted(random: Random, colors: Pixels, solid: Pixels) -> Pixels:
    if chance(random, 0.5):
        paint, share = one_paint(random, colors, solid, False)
        steps = (1.5 + (colors - paint) @ LUMA / random.uniform(10, 30)).clip(0, 2).astype(int)
        inside = np.asarray(to_image(solid * 255).filter(ImageFilter.MinFilter(3))) > 200
        return np.where(((share > 0.5) & inside & (colors @ LUMA > 45))[..., None], TEAM_SHADES[steps], colors)
    band = max(1, round(max(solid.shape) / random.uniform(18, 50)))
    y, x = (between(random, side // 3, side * 2 // 3) for side in solid.shape)
    wide = between(random, 1, 3) * band
    if (
        y > 2 * band
        and x > wide + band
        and solid[y - 2 * band : y + 3 * band, x - wide - band : x + wide + 2 * band].min() > 0.9
    ):
        colors = colors.copy()
        for row, shade in enumerate(TEAM_SHADES[::-1], -1):
            colors[y + row * band : y + (row + 1) * band, x - wide : x + wide + band] = shade
    return colors


def make_figure(random: Random, library: Library, syllabus: Syllabus, length: float, ground: Pixels) -> Image.Image:
    figure, coarse = choose(random, library, syllabus, length)
    pixels = to_pixels(figure)
    colors, solid = recolored(random, pixels[..., :3]), pixels[..., 3] / 255
    on_magenta = distance(ground, color(255, 0, 255)) < 70
    if (solid > 0.9).any():
        if chance(random, 0.25 if np.ptp(ground) > 120 else 0.4):
            colors = camouflaged(random, colors, solid, ground, syllabus)
        if ground.min() > 190 and chance(random, syllabus.blank_chance):
            colors = blanked(random, colors, solid, ground)
        elif chance(random, syllabus.wash_chance):
            colors = washed(random, colors, ground)
        elif chance(random, syllabus.plinth_chance):
            colors = with_a_plinth(random, colors, solid, ground)
        if chance(random, 0.3 if on_magenta else 0.03):
            colors = team_painted(random, colors, solid)
    figure = to_image(np.dstack([colors, pixels[..., 3]]))
    if coarse:
        figure = fitted(figure, length, pick(random, Image.Resampling.NEAREST, Image.Resampling.BOX))
    return figure.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if chance(random, 0.5) else figure
