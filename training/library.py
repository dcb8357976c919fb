"""The figures that scenes are made of: the corpus's, and the project's own."""

import io
import json
import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from pictures import Pixels, distance, to_image, to_pixels

OWN_ART = Path(__file__).resolve().parents[1] / "examples/react/public"
LONGEST_SIDE = 400
# Lettering is what the matte must drop, and ground tiles are no figures.
NOT_FIGURES = re.compile(r"tile|hud|numeral|/ui/|background|element|road|terrain|effects", re.IGNORECASE)


@dataclass
class Library:
    """Each figure is trimmed, and is either solid or clear at each pixel but for its smoothed edge."""

    paintings: list[Image.Image] = field(default_factory=list)
    keyed: list[list[Image.Image]] = field(default_factory=list)  # a list for each real sheet
    pixel_art: list[Image.Image] = field(default_factory=list)
    vector_art: list[Image.Image] = field(default_factory=list)


def trimmed(image: Image.Image) -> Image.Image:
    image = image.convert("RGBA")
    return image.crop(image.getchannel("A").getbbox())


def with_sound_edge(figure: Image.Image) -> Image.Image:
    """The outermost pixels of keyed art hold some of the key, so they take the colour from just inside."""
    pixels = np.array(figure)
    solid = pixels[..., 3] >= 128
    core = ndimage.binary_erosion(solid, iterations=2) | (
        ndimage.binary_erosion(solid) & ~ndimage.binary_opening(solid, iterations=2)
    )
    if core.any():
        pixels = pixels[tuple(ndimage.distance_transform_edt(~core, return_distances=False, return_indices=True))]
    pixels[..., 3] = solid * 255
    figure = trimmed(Image.fromarray(pixels))
    figure.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    return figure


def is_solid(figure: Image.Image) -> bool:
    alpha = np.asarray(figure.getchannel("A"))
    return bool(((alpha > 24) & (alpha < 216)).sum() < 0.12 * (alpha >= 216).sum())


def key_lean(pixels: Pixels, key: Pixels) -> Pixels:
    bright = key > 128
    return np.asarray(pixels[..., bright].min(-1) - pixels[..., ~bright].max(-1), np.float32)


def keyed_figures(sheet: Image.Image) -> Iterator[Image.Image]:
    """The figures of a real sheet on one pure key, where a threshold is right. They bring real gaps with them."""
    pixels = to_pixels(sheet.convert("RGB"))
    edge = np.concatenate([pixels[4], pixels[-5], pixels[:, 4], pixels[:, -5]])
    key = np.median(edge, axis=0)
    if key.max() < 200 or key.min() > 40 or np.percentile(distance(edge, key), 97) > 30:
        return
    lean = key_lean(pixels, key) / key_lean(key, key)
    solid = lean < 0.5
    labels, _ = ndimage.label(solid, np.ones((3, 3)))
    for number, box in enumerate(ndimage.find_objects(labels), 1):
        own = labels[box] == number
        inside = ndimage.binary_erosion(own, iterations=3)
        if inside.sum() < 1500 or (lean[box][inside] > 0.3).mean() > 0.01 or max(own.shape) > 4 * min(own.shape):
            continue
        if own.mean() > 0.15:
            yield with_sound_edge(to_image(np.dstack([pixels[box], own.astype(np.float32) * 255])))


def vector_figures(archive: Path) -> Iterator[Image.Image]:
    with tarfile.open(archive) as files:
        for member in files:
            content = files.extractfile(member) if member.name.endswith(".png") else None
            if content is None or NOT_FIGURES.search(member.name):
                continue
            figure = trimmed(Image.open(io.BytesIO(content.read())))
            filled = np.asarray(figure.getchannel("A")).mean() / 255
            if min(figure.size) >= 24 and filled < 0.9 and is_solid(figure):
                yield figure


def load_library(corpus: Path | None) -> Library:
    """With no corpus there is only the project's own art, which is enough for a test."""
    library = Library(pixel_art=[trimmed(Image.open(path)) for path in sorted(OWN_ART.glob("*.png"))])
    if corpus is None:
        return library
    for folder in ("clean", "portraits"):
        library.pixel_art += [trimmed(Image.open(path)) for path in sorted((corpus / folder).glob("*.png"))]
    cutouts = (trimmed(Image.open(path)) for path in sorted((corpus / "cutouts").glob("*.webp")))
    library.paintings = [with_sound_edge(figure) for figure in cutouts if is_solid(figure)]
    library.vector_art = list(vector_figures(corpus / "pack/pack.tar.gz"))
    for label in json.loads((corpus / "wild/labels.json").read_text()):
        if not label.get("held_back") and (figures := list(keyed_figures(Image.open(corpus / "wild" / label["file"])))):
            library.keyed.append(figures)
    return library
