import json
import struct
import tarfile
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw

from export import folded, layers_in_order, packed
from lessons import BATCH, ROUND, Lessons
from library import load_library
from network import Network
from train import ROOT, train


def unpacked(file):
    """Each layer's shape and real weights."""
    at = 514
    for _ in range(struct.unpack_from("<H", file, 512)[0]):
        outputs, inputs, side, _, shift = struct.unpack_from("<5H", file, at)
        scales = np.frombuffer(file, "<u2", outputs, at + 10 + 4 * outputs)
        small = np.frombuffer(file, "i1", outputs * side * side * inputs, at + 10 + 6 * outputs)
        yield (small.reshape(outputs, -1) * (scales / 2**shift)[:, None]).reshape(outputs, side, side, inputs)
        at += 10 + 6 * outputs + small.size
    assert at == len(file)


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_stopped_run_goes_on_to_the_same_weights(self):
        whole = packed(train(None, self.folder / "whole", steps=6, seed=3))
        early = packed(train(None, self.folder / "stopped", steps=6, seed=3, stop_at=2))
        self.assertNotEqual(early, whole)
        self.assertEqual(packed(train(None, self.folder / "stopped", steps=6, seed=3)), whole)
        with self.assertRaisesRegex(SystemExit, "seed 3"):
            train(None, self.folder / "stopped", steps=6, seed=4)

    def test_the_file_holds_the_weights_to_within_a_hundredth(self):
        torch.manual_seed(1)
        network = Network().eval()
        for layer, stored in zip(layers_in_order(network), unpacked(packed(network)), strict=True):
            weights, _ = folded(layer)
            self.assertLess(np.abs(stored - weights).max(), np.abs(weights).max() / 100)

    def test_the_committed_weights_are_of_this_network(self):
        stored = unpacked((ROOT / "src/matte/weights/network.bin").read_bytes())
        shapes = [folded(layer)[0].shape for layer in layers_in_order(Network().eval())]
        self.assertEqual([weights.shape for weights in stored], shapes)

    def test_lessons_hold_art_backdrop_veils_and_shadows(self):
        batches = Lessons(load_library(None), seed=1)[0]
        truth = torch.cat([truth for _, truth in batches]).float()
        self.assertEqual(len(truth), BATCH * ROUND)
        self.assertTrue(0.1 < truth[:, 0].mean() < 0.6)
        self.assertTrue(truth[:, 1].max() > 0.5 and truth[:, 2].max() > 0.1)

    def test_held_back_sheets_are_never_learnt_from(self):
        for name in ("wild", "pack"):
            (self.folder / name).mkdir()
        tarfile.open(self.folder / "pack/pack.tar.gz", "w:gz").close()
        sheet = Image.new("RGB", (200, 200), (255, 0, 255))
        ImageDraw.Draw(sheet).ellipse((40, 40, 160, 160), (90, 140, 60))
        sheet.save(self.folder / "wild/a.png")
        for held_back in (False, True):
            (self.folder / "wild/labels.json").write_text(json.dumps([{"file": "a.png", "held_back": held_back}]))
            self.assertEqual(len(load_library(self.folder).keyed), 0 if held_back else 1)
