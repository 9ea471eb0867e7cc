"""How long a set of pictures is kept."""

import asyncio
from contextlib import aclosing
from dataclasses import replace

import pytest

from qtcards.decks.sharing import sets
from qtcards.dobble.party.rules import Rules
from qtcards.net import Terms, addresses
from qtcards.net.guest.client import Guest, new_token
from qtcards.net.host.table_store import Record, TableStore
from tests import folders
from tests.net.peers import served
from tests.pairs.deals import laid
from tests.views.party import party


@pytest.fixture
def pictures():
    return sets.find("all")[20:33]


def offer_many_others():
    for count in range(2, 12):
        sets.offer(sets.find("all")[:count])


def test_a_hosted_table_keeps_its_pictures_until_it_has_gone(pictures):
    terms = Terms(game="dobble", rules=Rules(size=4, pictures=(key := sets.offer(pictures))))
    store = TableStore(Record(terms=terms, address="", port=0))
    offer_many_others()
    assert len(store.attachments) == 13
    del store
    offer_many_others()
    assert not sets.is_here(key)


def test_a_guest_keeps_the_hosts_pictures(tmp_path):
    async def join(url, code):
        guest = Guest(addresses.invitation(url, code), "Bo", new_token())
        async with aclosing(guest.listen()) as news:
            key = (await anext(news)).rules.pictures
            offer_many_others()
            return sets.find(key)

    photos = folders.fruit(tmp_path / "photos", 13)
    with served("--game", "dobble", "-i", photos) as (_, url, code):
        assert len(asyncio.run(join(url, code))) == 13


def test_dobble_together_at_one_screen_keeps_its_pictures(sit, pictures):
    you = sit(party("left", "digits", size=4, pictures=sets.offer(pictures)))
    offer_many_others()
    assert sets.find(you.game.rules.pictures) == pictures


def test_pairs_keeps_its_pictures(sit):
    game, pictures = laid(), sets.find("all")
    you = sit(replace(game, rules=replace(game.rules, pictures=sets.offer(pictures))))
    offer_many_others()
    assert you.press("Return") == "A1, fox."
