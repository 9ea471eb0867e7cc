"""The engine agrees with Hitotsu 1.3.2 on every position of its reference games."""

import hashlib
import json

import pytest

from qtcards import hitotsu
from qtcards.hitotsu.notation import to_json, write_move
from tests.reference import cases


def computer_jump(game):
    seats = {jump.seat for jump in game.jump_ins if game.computers[jump.seat]}
    return hitotsu.steady_jump(game.view(*seats)) if seats else None


def choices(game):
    jump = computer_jump(game)
    return [
        [write_move(move) for move in game.legal_moves],
        [write_move(move) for move in game.jump_ins],
        write_move(hitotsu.steady(game.view(game.turn))),
        jump and write_move(jump),
    ]


@pytest.mark.parametrize("case", cases("games"))
def test_game(case):
    final = hitotsu.loads(case["saved"])
    assert hitotsu.dumps(final) == case["saved"]

    game = hitotsu.loads(json.dumps({**json.loads(case["saved"]), "moves": []}))
    trace = hashlib.sha256()
    for move in final.moves:
        trace.update(to_json(choices(game)).encode() + b"\n")
        if case["kind"] == "computer":
            jump = case["jumps"] and computer_jump(game)
            assert move == (jump or hitotsu.steady(game.view(game.turn)))
        game = game.play(move)
    assert trace.hexdigest()[:16] == case["trace"]

    view = final.view(None)
    found = {
        "phase": "over" if final.over else "playing",
        "moves": len(final.moves),
        "scores": final.scores,
        "winners": final.winners,
        "hands": final.hands,
        "top": final.top,
        "colour": final.colour,
        "to_play": final.turn,
        "hand_number": view.hand_number,
        "direction": view.direction,
        "stock": view.stock,
        "pending": view.pending,
    }
    if not final.over:
        keys = ("legal", "jump_ins", "computer_move", "computer_jump")
        found.update(zip(keys, choices(final), strict=True))
    assert json.loads(json.dumps(found)) == {key: case[key] for key in found}


@pytest.mark.parametrize("case", cases("refused"))
def test_refusal(case):
    with pytest.raises(hitotsu.InvalidSave):
        hitotsu.loads(case["saved"])
