"""The trainer of the Expert's network learns, and can stop and go on."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest

from qtcards import hitotsu
from qtcards.hitotsu.computers import network
from tests.programs import spawn
from tests.reference import ROOT

pytestmark = pytest.mark.linux("The weights are trained there, and the Windows rig is too slow.")


@pytest.fixture
def trainer(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    monkeypatch.setattr("os.environ", dict(os.environ))  # It sets some as it loads.
    return import_module("train_expert")


@pytest.fixture
def untrained(trainer):
    return trainer.Network.random(len(trainer.input_names()), trainer.np.random.default_rng(1))


def use(monkeypatch, text):
    """Have the Expert play with other weights."""
    weights = network.read(text)
    monkeypatch.setattr(network, "_network", lambda: weights)


def test_a_short_run_makes_weights_that_beat_normal(trainer, untrained, tmp_path, monkeypatch):
    def wins(text):
        use(monkeypatch, text)
        return hitotsu.simulate([hitotsu.expert, hitotsu.steady], 300, seed=2**40).wins[0] / 300

    out, work = tmp_path / "network.json", tmp_path / "work"
    command = ROOT / "packaging/train_expert.py", "--rounds", "2000", "--out", out, "--work", work
    done = spawn(sys.executable, *map(str, command), PYTHONPATH=str(ROOT))
    assert (done.code, "2000/2000" in done.err, [*work.iterdir()]) == (0, True, [])
    assert wins(untrained.as_json([])) < 0.4
    assert wins(out.read_text("utf-8")) > 0.5


class Stopping(ThreadPoolExecutor):
    """As if Ctrl+C were pressed when this batch is due."""

    def submit(self, work, network, seed, rounds):
        if seed == "1 10":
            raise KeyboardInterrupt
        return super().submit(work, network, seed, rounds)


def test_a_run_that_was_stopped_goes_on_to_the_same_weights(trainer, tmp_path, monkeypatch):
    def train(folder, executor, seed=1):
        with executor:
            return trainer.Training(tmp_path / folder, seed, 120).run(executor).as_json([])

    monkeypatch.setattr(trainer, "_BATCH", 10)
    whole = train("whole", ThreadPoolExecutor(1))
    with pytest.raises(KeyboardInterrupt):
        train("stopped", Stopping(2))
    played, practise = [], trainer.practise
    monkeypatch.setattr(trainer, "practise", lambda *args: played.append(args) or practise(*args))
    assert train("stopped", ThreadPoolExecutor(2)) == whole
    assert len(played) == 4
    assert train("stopped", ThreadPoolExecutor(2), seed=2) != whole


def test_the_gradients_are_the_slopes_of_the_loss(trainer, untrained):
    np, dice = trainer.np, trainer.np.random.default_rng(2)
    model = trainer.Network([layer.astype(float) for layer in untrained.layers])
    features, targets = dice.random((8, len(model.layers[0]) - 1)), dice.random(8)

    def loss():
        scores = model.scores(features)
        return np.mean(np.logaddexp(0, scores) - targets * scores)

    for layer, gradient in zip(model.layers, model.gradients(features, targets), strict=True):
        step, before = dice.normal(0, 1e-7, layer.shape), loss()
        layer += step
        assert loss() - before == pytest.approx((gradient * step).sum(), rel=1e-3)


def test_the_expert_scores_a_move_as_the_trainer_does(trainer, untrained, monkeypatch):
    use(monkeypatch, text := untrained.as_json(trainer.input_names()))
    features = trainer.practise(untrained, "any", 3).choices.features.astype("float32")
    scores = [network.score(row) for row in features.tolist()]
    assert scores == pytest.approx(untrained.scores(features).tolist(), abs=0.01)
    assert json.loads(text)["inputs"] == trainer.input_names()
