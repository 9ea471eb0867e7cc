"""A guest's grammatical gender, at a table that has the small Russian catalog."""

from qtcards.preview.phone import write
from tests.catalogs.made import russian
from tests.net.peers import in_a_loop, table


@in_a_loop
async def test_everyone_is_told_the_gender_and_a_page_uses_it():
    russian()
    async with table(players=5) as host:
        page = await host.join("Ann", screen=True, language="ru")
        for name, gender, said in [
            ("А", "f", "пришла"),
            ("Б", "m", "пришёл"),
            ("В", "?", "за столом"),
        ]:
            guest = await host.join(name, gender=gender)
            assert (await page.next())["say"] == f"{name} {said}."
        assert [each["gender"] for each in guest.state["seats"]] == ["", "f", "m", ""]


def test_the_page_asks_only_in_a_language_with_genders_and_remembers(phone, host):
    russian()
    opened = host(players=2)
    phone.open(opened.link)
    assert phone.js("return $('[name=gender]')") is None
    phone.open(opened.link.replace("#", "?language=ru#"))
    phone.tap("label:has([name=gender][value=f])")
    phone.check("joining-with-gender")
    phone.tap("#join")
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.join("Ben"))
    phone.wait_for("#prompt", "Готова? Твой ход.")
    assert phone.js("return JSON.parse(localStorage.qtcards).gender") == "f"


def test_the_previews_page_draws_a_table_without_a_host(phone, host, tmp_path):
    opened, heard = host(players=2), []
    opened.do(opened.seat("Ann", "Ben"))
    link = opened.referee.roster[0].link
    link.update = heard.append
    opened.loop.call_soon_threadsafe(opened.referee.updater.greet, opened.referee.roster[0], None)
    opened.do(opened.call())
    assert [*write(tmp_path, {"table": heard[0]})] == ["join", "table"]
    phone.open((tmp_path / "table.html").as_uri())
    phone.wait("return document.querySelectorAll('#hand .card').length === 7")
    assert phone.js("return $('#hand .card use').getBBox().width") > 0
