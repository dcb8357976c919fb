"""Flat, outlined creatures. Their limbs close gaps, and their eyes, teeth and clothes are as pale as paper."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from pictures import Pixels, Random, any_color, between, chance, color, hsv, ink, laid_over, pick, to_image, to_pixels

SIDE = 320

Place = tuple[float, float]


@dataclass
class Pen:
    draw: ImageDraw.ImageDraw
    outline: Pixels
    width: float

    def blob(self, at: Place, across: float, down: float, fill: Pixels, outlined: bool = True) -> None:
        for grown, shade in ((self.width, self.outline), (0, fill))[0 if outlined else 1 :]:
            box = (at[0] - across - grown, at[1] - down - grown, at[0] + across + grown, at[1] + down + grown)
            self.draw.ellipse(box, ink(shade))

    def limb(self, joints: list[Place], radius: float, fill: Pixels) -> None:
        for reach, shade in ((radius + self.width, self.outline), (radius, fill)):
            self.draw.line(joints, ink(shade), round(2 * reach))
            for x, y in joints:
                self.draw.ellipse((x - reach, y - reach, x + reach, y + reach), ink(shade))


def curve(random: Random, start: Place, heading: float, length: float, curl: float) -> list[Place]:
    steps = pick(random, 2, 2, 8)
    joints = [start]
    for _ in range(steps):
        x, y = joints[-1]
        joints.append((x + math.cos(heading) * length / steps, y + math.sin(heading) * length / steps))
        heading += curl / steps
    return joints


def draw_face(random: Random, pen: Pen, head: Place, radius: float, pale: Pixels) -> None:
    eye = radius * random.uniform(0.14, 0.34)
    turn = radius * random.uniform(-0.3, 0.3)
    kind = between(random, 0, 2)
    for side in (-1, 1):
        at = (head[0] + turn + side * radius * 0.4, head[1] - radius * 0.1)
        pen.blob(at, eye * 0.8, eye, pen.outline if kind == 0 else pale, kind < 2)
        pen.blob(
            (at[0] + eye * 0.2, at[1] - eye * 0.2), eye * 0.4, eye * 0.45, pale if kind == 0 else pen.outline, False
        )
    if chance(random, 0.6):
        mouth = (head[0] + turn, head[1] + radius * 0.5)
        pen.blob(mouth, radius * 0.35, radius * random.uniform(0.06, 0.2), pick(random, pale, pale, color(170, 50, 60)))


def cartoon(random: Random) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    pale = color(255, 255, 255) - pick(random, 0, 3, 8, 20) * random.random(3, np.float32)
    skin = pale if chance(random, 0.1) else any_color(random)
    shirt, trousers = (
        pick(random, skin, skin, any_color(random), any_color(random), any_color(random), pale) for _ in range(2)
    )
    outline = pick(random, color(0, 0, 0), any_color(random) * 0.2, any_color(random) * 0.3)
    pen = Pen(ImageDraw.Draw(image), outline, random.uniform(1.5, 6))
    upright = chance(random, 0.55)
    across, down = random.uniform(26, 48), random.uniform(44, 64)
    across, down = (across, down) if upright else (down * 1.2, across)
    x, y = SIDE / 2, SIDE / 2 + 10
    thickness = random.uniform(6, 15)

    if chance(random, 0.6):
        side = pick(random, -1, 1)
        curl = side * random.uniform(1.5, 5.5) * pick(random, -1, 1)
        pen.limb(
            curve(random, (x + side * across * 0.8, y + down * 0.4), 1.57 - side * 1.3, random.uniform(70, 170), curl),
            thickness * 0.7,
            skin,
        )
    for hip in np.linspace(-0.6, 0.6, 2 if upright else 4):
        lean = random.uniform(-0.7, 0.7)
        leg = curve(
            random,
            (x + hip * across, y + down * 0.6),
            1.57 + lean,
            random.uniform(45, 80),
            -lean * random.uniform(0, 4),
        )
        pen.limb(leg, thickness, trousers)
        pen.blob(
            (leg[-1][0] + random.uniform(-8, 8), leg[-1][1]),
            thickness * 1.6,
            thickness * 0.8,
            pick(random, skin, trousers, outline + 40),
        )
    pen.blob((x, y), across, down, shirt)
    if chance(random, 0.5):
        pen.blob((x, y + down * 0.15), across * 0.55, down * 0.6, pick(random, pale, shirt * 0.8), chance(random, 0.4))
    for _ in range(pick(random, 0, 0, 3, 6)):
        start = (x + random.uniform(-0.6, 0.6) * across, y + random.uniform(-0.6, 0.3) * down)
        pen.draw.line(curve(random, start, 1.57, down * 0.4, 1), ink(shirt * 0.6), between(random, 2, 7))
    for side in (-1, 1) if upright else ():
        shoulder = (x + side * across * 0.7, y - down * 0.55)
        arm = curve(
            random,
            shoulder,
            1.57 - side * random.uniform(0.4, 2.2),
            random.uniform(60, 110),
            side * random.uniform(-1, 4.5),
        )
        if chance(random, 0.2):
            tilt = random.uniform(-30, 30)
            pen.limb([(arm[-1][0] - tilt, arm[-1][1] - 90), (arm[-1][0] + tilt, arm[-1][1] + 80)], 2, any_color(random))
        pen.limb(arm, thickness * 0.8, pick(random, shirt, skin))
    radius = random.uniform(26, 52)
    head = (x + (0 if upright else across * 0.9), y - down * 0.8 - radius * 0.6)
    for side in (-1, 1) if chance(random, 0.6) else ():
        ear = curve(
            random,
            (head[0] + side * radius * 0.6, head[1] - radius * 0.6),
            -1.57 + side * 0.5,
            random.uniform(15, 70),
            side * random.uniform(-3, 4),
        )
        pen.limb(ear, random.uniform(4, 12), skin)
    pen.blob(head, radius * 1.1, radius, skin)
    draw_face(random, pen, head, radius, pale)
    return image.crop(image.getchannel("A").getbbox())


def pebble(random: Random) -> Image.Image:
    """A ball, a gem or a slime: smoothly shaded and with no outline, yet solid."""
    shape = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(shape)
    if chance(random, 0.3):
        draw.regular_polygon((SIDE / 2, SIDE / 2, SIDE / 2), between(random, 3, 8), between(random, 0, 90), 255)
    else:
        top = pick(random, 0, 0, between(random, 0, SIDE // 2))
        draw.rounded_rectangle((0, top, SIDE - 1, SIDE - 1), pick(random, 1, 1, 0.4) * (SIDE - top - 2) // 2, 255)
    y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32) / SIDE
    ramp = pick(random, y, (x + y) / 2, np.hypot(x - 0.35, y - 0.3).clip(0, 1))
    lit = hsv(random.random(), random.random(), random.uniform(0.6, 1))
    colors = laid_over(lit, pick(random, lit * 0.4, lit * 0.8, any_color(random)), ramp)
    image = to_image(np.dstack([colors, to_pixels(shape)]))
    return image.crop(shape.getbbox())


def lattice(random: Random) -> Image.Image:
    """A wheel, a fence or a frame: mostly gaps."""
    image = Image.new("RGBA", (SIDE, SIDE))
    fill = any_color(random)
    pen = Pen(ImageDraw.Draw(image), fill * 0.25, pick(random, 0, 1.5, 3))
    radius = random.uniform(1.5, 8)
    middle = SIDE / 2
    if chance(random, 0.5):
        squash = random.uniform(0.5, 1)
        rim = [
            (middle + 130 * squash * math.cos(turn), middle + 130 * math.sin(turn))
            for turn in np.linspace(0, 2 * math.pi, 49)
        ]
        for end in rim[:: pick(random, 3, 4, 6, 8, 12)]:
            pen.limb([(middle, middle), end], radius * 0.7, fill * 0.85)
        pen.limb(rim, radius * 1.5, fill)
        pen.blob((middle, middle), 18, 18, any_color(random))
    else:
        slope, height = pick(random, 0, 0, 0.4, -0.4), random.uniform(40, 90)
        for level in np.linspace(-0.8, 0.7, between(random, 2, 4)) * height:
            pen.limb([(30, middle + level - 130 * slope), (290, middle + level + 130 * slope)], radius, fill * 0.85)
        for x in np.linspace(30, 290, between(random, 2, 9)):
            y = middle + (x - middle) * slope
            pen.limb([(x, y - height), (x, y + height)], radius * 1.4, fill)
    return image.crop(image.getchannel("A").getbbox())
