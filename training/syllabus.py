"""What the scenes dwell on. The network learns what a figure is, then the finer points, and then the hard cases."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Syllabus:
    shadow_chance: float = 0.16
    shadow_depths: tuple[float, float] = (0.12, 0.55)
    shadow_blurs: tuple[float, ...] = (0, 0, 0.7, 2, 4)
    veil_chance: float = 0.15
    translucent_weight: float = 0
    lattices_from: float = 0.95  # in the draw that chooses a figure's kind
    off_a_key: tuple[float, float] = (30, 90)  # how far from the backdrop's colour camouflaged art is
    off_a_tint: tuple[float, ...] = (0, 2, 4, 7, 12, 25)
    close_up_chance: float = 0
    bands_chance: float = 0
    plinth_chance: float = 0
    wash_chance: float = 0
    small_patch_weight: float = 0
    paper_chance: float = 0
    blank_chance: float = 0
    pebble_chance: float = 0
    cartoon_chance: float = 0  # besides those that are drawn anyway


BASICS = Syllabus()
FINER_POINTS = replace(
    BASICS,
    shadow_chance=0.27,
    shadow_depths=(0.06, 0.62),
    shadow_blurs=(0, 0, 0, 0.7, 1.5, 3, 6),
    veil_chance=0.2,
    translucent_weight=3,
    lattices_from=0.915,
    off_a_key=(20, 80),
    off_a_tint=(5, 7, 10, 14, 20, 28),
)
HARD_CASES = replace(
    FINER_POINTS,
    shadow_chance=0.18,
    shadow_depths=(0.06, 0.5),
    veil_chance=0.16,
    translucent_weight=1.5,
    off_a_tint=(3, 5, 7, 10, 14, 20, 28),
    close_up_chance=0.16,
    bands_chance=0.08,
    plinth_chance=0.15,
    wash_chance=0.1,
    small_patch_weight=30,
    paper_chance=0.14,
    blank_chance=0.65,
    pebble_chance=0.06,
    cartoon_chance=0.1,
)
ROUNDS_OF_BASICS = 650
# From here on, half of the scenes are joined in fours.
FIRST_JOINED_ROUND = 1075
# The learning rate has come down to nothing by this round, and starts again.
FIRST_HARD_ROUND = 2200


def syllabus_of(round_number: int) -> Syllabus:
    if round_number < ROUNDS_OF_BASICS:
        return BASICS
    return FINER_POINTS if round_number < FIRST_HARD_ROUND else HARD_CASES
