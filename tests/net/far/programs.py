"""`serve --anywhere` and `join INVITATION`, on the machines of an `internet`."""

import json
import time
from contextlib import contextmanager

from tests.net.machines import on
from tests.net.peers import running


@contextmanager
def hosting(net, *options):
    anywhere = ("--anywhere", "--relay", "off", "--json", "--players", 2, "--computers", "steady")
    with running("serve", *anywhere, *options, before=on(net.host)) as server:
        yield server, json.loads(server.stdout.readline())["invitation"]


def joining(net, *words):
    options = ("--relay", "off", "--name", "Benedict", "--computer", "steady", "--json")
    return running("join", *options, "--", *words, before=on(net.guest))


def result(guest):
    out, errors = guest.communicate(timeout=200)
    assert (guest.returncode, errors) == (0, "")
    return json.loads(out)


def after_moves(home, guest, count):
    def moves():
        return sum(len(path.read_bytes().splitlines()) for path in home.glob("tables/*.jsonl"))

    while moves() < count:
        assert guest.poll() is None, guest.communicate()
        time.sleep(0.01)
