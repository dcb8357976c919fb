"""Trains the matte's network and writes its weights. Run it again after a stop, and it goes on from its checkpoint."""

import argparse
import itertools
import math
import time
from pathlib import Path

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader

from export import packed
from lessons import ROUND, Lessons, loss_of
from library import load_library
from network import Network
from syllabus import FIRST_HARD_ROUND

ROOT = Path(__file__).resolve().parents[1]
PEAK_RATE = 2.5e-3
WARM_UP = 150
AVERAGE_EVERY = 5
CHECKPOINT_EVERY = 250


def learning_rate(step: int, steps: int) -> float:
    """Level for the first half of a cycle, and then down to nothing. The hard cases have a cycle of their own."""
    restart = FIRST_HARD_ROUND * ROUND
    done, length = (step, min(steps, restart)) if step < restart else (step - restart, steps - restart)
    peak = PEAK_RATE if step < restart else PEAK_RATE * 0.6
    return peak * min(1, (done + 1) / WARM_UP) * (1 - math.sqrt(max(0, 2 * done / length - 1)))


def train(corpus: Path | None, checkpoint: Path, steps: int, seed: int, stop_at: int | None = None) -> Network:
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # the sums then have one order, so a seed gives one result
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True)
    # The mean of recent weights is steadier than the last of them.
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98), use_buffers=True)  # type: ignore[no-untyped-call]
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["seed"] != seed:
            raise SystemExit(f"{checkpoint} was made with seed {saved['seed']}; remove it, or give that seed")
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        average.load_state_dict(saved["average"])
        first = saved["step"]
    last = min(steps, stop_at or steps)
    rounds = range(first // ROUND, math.ceil(last / ROUND))
    loader = DataLoader(Lessons(load_library(corpus), seed), batch_size=None, sampler=rounds, num_workers=1)
    lessons = itertools.islice(itertools.chain.from_iterable(loader), first % ROUND, last - rounds.start * ROUND)
    total, started = 0.0, time.monotonic()
    for step, (features, truth) in enumerate(lessons, first):
        optimiser.param_groups[0]["lr"] = learning_rate(step, steps)
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(features.permute(0, 3, 1, 2))
        loss = loss_of(logits, truth)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        if step % AVERAGE_EVERY == 0:
            average.update_parameters(network)
        total += loss.item()
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == last:
            staged = checkpoint.with_suffix(".tmp")
            torch.save(
                {
                    "network": network.state_dict(),
                    "average": average.state_dict(),
                    "optimiser": optimiser.state_dict(),
                    "step": step + 1,
                    "seed": seed,
                },
                staged,
            )
            staged.replace(checkpoint)
            mean = total / (step % CHECKPOINT_EVERY + 1)
            print(f"step {step + 1} of {steps}: loss {mean:.4f}, {time.monotonic() - started:.0f} s", flush=True)
            total = 0
    assert isinstance(average.module, Network)
    return average.module.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=ROOT / "build/matte.checkpoint")
    parser.add_argument("--output", type=Path, default=ROOT / "src/matte/weights/network.bin")
    arguments = parser.parse_args()
    arguments.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_bytes(packed(train(arguments.corpus, arguments.checkpoint, arguments.steps, arguments.seed)))


if __name__ == "__main__":
    main()
