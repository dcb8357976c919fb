"""What the network is shown. src/matte/shades.cpp and src/matte/look.cpp do the same in integers."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from pictures import LUMA, Pixels

TILE = 16
STRIDE = 4
LEAST_SAMPLES = 12

# Small differences from the backdrop are the telling ones, so they are stretched.
STRETCH = (np.arcsinh(np.arange(256) / 3) / 2.5).astype(np.float32)


def two_shades(samples: Pixels, usable: NDArray[np.bool_]) -> Pixels:
    """A dark and a light colour for each list of samples: those a fifth of the way in from either end."""
    order = np.argsort(np.where(usable, samples @ LUMA, 1000), axis=-1)
    count = usable.sum(-1, keepdims=True)
    ranks = np.concatenate([count // 5, (count - 1 - count // 5).clip(0)], axis=-1)
    return np.take_along_axis(samples, np.take_along_axis(order, ranks, -1)[..., None], -2)


def filled(field: Pixels, known: NDArray[np.bool_]) -> Pixels:
    """Each unknown tile takes the shades of the nearest known one."""
    places = np.argwhere(np.ones_like(known))
    apart = np.abs(places[:, None] - np.argwhere(known)[None]).sum(-1)
    return field[known][apart.argmin(1)].reshape(field.shape)


def local_shades(sheet: Pixels, clear: NDArray[np.bool_]) -> Pixels | None:
    """The backdrop's two shades in each tile, from the clear pixels in it and in the eight tiles round it."""
    reach = TILE // STRIDE
    samples = np.dstack([sheet, clear])[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    padded = np.pad(samples, ((reach, reach), (reach, reach), (0, 0)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3 * reach, 3 * reach), (0, 1))[::reach, ::reach]
    lists = windows.reshape(*windows.shape[:3], -1).swapaxes(2, 3)
    usable = lists[..., 3] > 0
    known = usable.sum(-1) >= LEAST_SAMPLES
    return filled(two_shades(lists[..., :3], usable), known) if known.any() else None


def features_of(sheet: Pixels, shades: Pixels) -> Pixels:
    """The colour, its difference from the nearest mixture of the backdrop's shades, and how far apart those are.

    The last two are left for `add_reach`.
    """
    rows, columns = shades.shape[:2]
    tiles = sheet.reshape(rows, len(sheet) // rows, columns, -1, 3)
    dark, span = shades[:, None, :, None, 0], (shades[..., 1, :] - shades[..., 0, :])[:, None, :, None]
    offset = tiles - dark
    along = np.einsum("...c,...c->...", offset, span / np.maximum(1, (span * span).sum(-1, keepdims=True)))
    miss = (offset - span * along.clip(0, 1)[..., None]).reshape(sheet.shape)
    stretched = STRETCH[(np.abs(miss) + 0.5).astype(np.uint8)]
    features = np.zeros((*sheet.shape[:2], 10), np.float32)
    features[..., :3] = sheet / 128 - 1
    features[..., 3:6] = np.copysign(stretched, miss)
    features[..., 6] = np.maximum(np.maximum(stretched[..., 0], stretched[..., 1]), stretched[..., 2])
    features[..., 7] = np.broadcast_to(STRETCH[np.abs(span).max(-1).astype(np.uint8)], along.shape).reshape(
        sheet.shape[:2]
    )
    return features


def add_reach(features: Pixels, clear: NDArray[np.bool_], slack: float) -> None:
    """Marks the pixels of the backdrop's colour: those that the open backdrop reaches, and those that art encloses.

    Convolutions are poor at following a path, and a flood is good at it. A patch is open if any of it is known
    to be `clear`.
    """
    apart = np.searchsorted(STRETCH, features[..., 6])
    noise = np.percentile(apart[::3, ::3][clear[::3, ::3]], 75) if clear[::3, ::3].any() else 1
    patches, count = ndimage.label(apart <= np.clip(3 * noise + 4, 4, 24) * slack)
    is_open = np.bincount(patches[clear], minlength=count + 1) > 0
    is_open[0] = False
    features[..., 8] = is_open[patches]
    features[..., 9] = (patches > 0) & ~is_open[patches]
