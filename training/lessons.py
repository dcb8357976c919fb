"""Scenes as the network's inputs, with what it should answer and how much each pixel matters."""

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor
from torch.nn import functional
from torch.utils.data import Dataset, default_collate

from features import add_reach, features_of, local_shades, two_shades
from library import Library
from pictures import Pixels, Random, between, blurred, chance, clouds
from scenes import SIDE, Scene, make_scene
from syllabus import FIRST_JOINED_ROUND, Syllabus, syllabus_of

BATCH = 8
ROUND = 10  # steps
FAINTEST = 0.05  # a veil or a shadow with less alpha is not there
DENSEST = 0.9  # a veil with more is solid


def guessed_shades(random: Random, scene: Scene) -> Pixels:
    """The matte knows the backdrop with mistakes, and at times only the shades of the sheet's edge."""
    clear = blurred(np.maximum(scene.solid, np.maximum(scene.veil, scene.shadow) * 3).clip(0, 1), 1.5) < 0.08
    if chance(random, 0.3):
        clear &= clouds(random, (SIDE, SIDE), 4) < 0.3
    if chance(random, 0.75) and (shades := local_shades(scene.sheet, clear)) is not None:
        return shades
    rim = np.ones((SIDE, SIDE), bool)
    rim[4:-4, 4:-4] = False
    rim = rim & clear if (rim & clear).sum() > 50 else clear if clear.any() else rim
    samples = scene.sheet[rim][::3]
    return two_shades(samples, np.ones(len(samples), bool))[None, None]


def smallness(enclosed: NDArray[np.bool_]) -> Pixels:
    """A patch is judged as a whole, so each pixel of a small one matters more. Specks of noise do not."""
    patches, _ = ndimage.label(enclosed)
    areas = np.bincount(patches.ravel())
    return np.asarray(np.where(areas < 4, 0, 1 / np.sqrt(areas + 16))[patches] * enclosed, np.float32)


def in_fours(batch: Tensor, down: int) -> Tensor:
    """A network that only ever sees small scenes comes to lean on their edges, which most of a sheet is far from."""
    return torch.cat(torch.cat(batch.chunk(2), down).chunk(2), down + 1)


class Lessons(Dataset[list[tuple[Tensor, Tensor]]]):
    """Item `n` is the batches of round `n`. It depends on the seed and on `n` alone, so training may stop and go on."""

    def __init__(self, library: Library, seed: int) -> None:
        self.library = library
        self.seed = seed

    def __getitem__(self, index: int) -> list[tuple[Tensor, Tensor]]:
        random = np.random.default_rng([self.seed, index])
        lessons = [self.lesson(random, syllabus_of(index)) for _ in range(BATCH * ROUND // 2)]
        # A scene costs half as much to make as to learn from, so each serves again in a mirror.
        lessons += [(features.flip(1), truth.flip(2)) for features, truth in lessons[0::2] + lessons[1::2]]
        batches = [default_collate(lessons[first : first + BATCH]) for first in range(0, len(lessons), BATCH)]
        if index >= FIRST_JOINED_ROUND:
            batches[1::2] = [(in_fours(features, 1), in_fours(truth, 2)) for features, truth in batches[1::2]]
        return batches

    def lesson(self, random: Random, syllabus: Syllabus) -> tuple[Tensor, Tensor]:
        scene = make_scene(random, self.library, syllabus)
        features = features_of(scene.sheet, guessed_shades(random, scene))
        # The matte starts its flood from the sheet's edge and from wide clear spaces, and a scene is part of a sheet.
        outside = np.maximum(scene.solid, scene.veil) < 0.05
        outside[1:-1, 1:-1] &= ndimage.minimum_filter(outside, 2 * between(random, 8, 24) + 1)[1:-1, 1:-1]
        add_reach(features, outside, random.uniform(0.8, 1.5))
        solid = np.maximum(scene.solid, scene.veil > DENSEST)
        # The hard places are art of the backdrop's colour, and backdrop with art all round it.
        like_backdrop = (1.2 - features[..., 6]).clip(0, 1)
        hemmed_in = (blurred(solid, 5) * 2.5 - 0.9).clip(0, 1)
        weight = 1 + 1.5 * solid * like_backdrop + 6 * (1 - solid) * hemmed_in
        weight += syllabus.translucent_weight * (1 - solid) * (np.maximum(scene.veil, scene.shadow) > FAINTEST)
        if syllabus.small_patch_weight:
            weight += syllabus.small_patch_weight * smallness(features[..., 9] > 0)
        truth = np.stack([solid, scene.veil, scene.shadow, weight], dtype=np.float32)
        return torch.from_numpy(features).bfloat16(), torch.from_numpy(truth).half()


def loss_of(logits: Tensor, truth: Tensor) -> Tensor:
    solid, veil, shadow, weight = truth.float().unbind(1)
    is_solid, is_veil, opacity, is_shadow = logits.float().contiguous().unbind(1)
    entropy = functional.binary_cross_entropy_with_logits
    seen = 1 - solid
    veiled = (veil > FAINTEST).float()
    return (
        entropy(is_solid, solid, weight)
        + entropy(is_veil, veiled, seen)
        + 2 * ((opacity.sigmoid() - veil).abs() * seen * veiled).mean()
        + entropy(is_shadow, (shadow > FAINTEST).float(), seen)
    )
