"""A phone in a room, which follows its guest to other tables and other games."""

from qtcards.net import Terms

STAGE = "return document.body.dataset.stage === '{}'"


def test_a_phone_follows_the_host_without_joining_again(phone, host):
    opened = host(class_size=2, pace=3600)
    room = opened.room

    def order(act):
        async def run():
            act()

        opened.do(run())

    phone.resize(320, 568)
    phone.join(opened.link)
    phone.wait("return $('#prompt').textContent.startsWith('Table 1')")
    opened.do(opened.join("Ben", watch=False))
    order(lambda: room.move(room.everyone[0].id, None))
    phone.wait("return $('#prompt').textContent.startsWith('Table 2')")
    assert phone.js("return document.body.classList.contains('cut')") is False

    order(room.deal)
    phone.wait("return $('.card')")
    order(lambda: room.pause_all(on=True))
    phone.wait("return $('#prompt').textContent === 'The host has paused the game.'")

    terms = Terms(players=None, game="dobble", pace=3600)
    order(lambda: room.change(room.tables[0].store.another(terms=terms, paused=False)))
    phone.wait(f"return document.body?.dataset.art === '{terms.mark}'")
    phone.wait(STAGE.format("lobby"))
    order(room.deal)
    phone.wait("return $('.spot')")
    order(lambda: room.pause_all(on=True))
    phone.wait("return !$('.spot')")
    order(lambda: room.pause_all(on=False))
    phone.wait("return $('.spot')")


def test_a_phone_opens_a_table_of_another_game_in_a_club_and_comes_back(phone, host):
    def press(key):
        phone.wait(f"return $('#buttons [data-key={key}]')")
        phone.js(f"const it = $('#buttons [data-key={key}]'); setTimeout(() => it.click(), 700)")

    opened = host(club=True, pace=3600)
    opened.do(opened.join("Ben", club=True, watch=False))
    phone.resize(320, 568)
    phone.join(opened.link)
    press("open-dobble")
    press("hall")
    press("open-dobble")
    press("deal")
    phone.wait("return $('.spot') && $('#questions [data-key=hall]')")
    assert phone.js("return $('#art').querySelector('[id^=art-R1]')") is None
