"""A phone in a class, whose host moves it, pauses it and changes the game."""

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
