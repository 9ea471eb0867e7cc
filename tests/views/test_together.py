"""Hosting and joining in the window, on loopback."""

import re
import shutil
from dataclasses import replace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from qtcards import hitotsu
from qtcards.games.hitotsu.preview import TOUR, table
from qtcards.games.hitotsu.spec import HITOTSU
from qtcards.net.discovery import NearbyTable
from qtcards.net.guest.seat import RemoteSeat
from qtcards.net.host.referee import Recipient
from qtcards.preview.screens import big_screen, host
from qtcards.table.set_up import JoinRequest
from qtcards.table.statistics import Count, Statistics
from qtcards.views.scene_table import SceneTable
from tests.net.peers import deal, served
from tests.reference import ROOT
from tests.views.driver import FromTheSystem
from tests.views.together import hears, invitation_of, until


def is_dealt(you):
    return type(you.table) is SceneTable and not you.table.seat.is_local


def fill_in(you, **fields):
    for name, text in fields.items():
        getattr(you.dialog, name).setText(text)
    you.dialog.accept()


def play_to_the_end(*players):
    def view(you):
        return you.table.presenter.view

    while not all(view(you).over for you in players):
        until(players[0], lambda: any(view(y).legal_moves or view(y).over for y in players))
        for you in (you for you in players if view(you).legal_moves):
            before = view(you)
            you.table.presenter.make(hitotsu.steady(before))
            until(you, lambda you=you, before=before: view(you) is not before)


@pytest.fixture
def pair(sit, monkeypatch):
    """Seat a host, a computer and a guest in the lobby."""
    monkeypatch.setattr("qtcards.net.host.scheduler.Scheduler.pace", lambda *_: 0)
    ann = sit(table(), **{"together.name": "Ann"})
    host(ann.window)
    bo = sit(JoinRequest(*invitation_of(ann), "<b>Bo"))
    hears(bo, "You have a seat, with Ann and Aki.")
    until(ann, lambda: "<b>Bo has joined." in ann.said)
    return ann, bo


def test_two_windows_play_a_game_and_go_on_to_the_next(pair):
    ann, bo = pair
    assert bo.rows("Players") == ["Ann, Here", "<b>Bo, Here", "Aki, Computer: Normal"]
    hears(bo, "Hitotsu for 3", lambda: ann.click("Deal"))
    until(ann, lambda: is_dealt(ann))
    assert len(bo.rows("Your hand")) == 7
    hears(bo, "It is not your turn.", lambda: bo.press("Space"))
    hears(ann, "<b>Bo has paused the game.", lambda: bo.press("Esc"))
    assert ann.press("Space") == "Paused. Press Escape to go on."
    hears(bo, "The game goes on.", lambda: ann.press("Esc"))
    assert bo.press("Ctrl+N") == "Leave the table first, with Ctrl+L."
    play_to_the_end(ann, bo)
    assert "Stepping through" in bo.press("Ctrl+G")
    assert len(bo.rows("Your hand")) == 7
    bo.press("Ctrl+G")
    hears(bo, "Waiting for Ann.", lambda: bo.press("Return"))
    hears(bo, "You have a seat", lambda: ann.press("Return"))
    ann.press("Ctrl+L")
    hears(bo, "The host has closed the table.", ann.dialog.accept)
    assert ann.game.hands == table().hands
    bo.click("Back to my own games")
    assert bo.focus() == "Play Hitotsu"


def change(you, row, **choices):
    you.click("Players", row)
    for key, value in choices.items():
        you.dialog.fields[key].value = value
    you.click("Done")


def test_the_host_moves_times_and_removes_a_guest(pair):
    ann, bo = pair
    ann.press("Ctrl+H")
    dialog = ann.dialog
    ann.click("Players", 0)
    assert "Remove this player" not in ann.buttons()
    ann.press("Esc")
    hears(bo, "The seats are now: <b>Bo, Ann, Aki.", lambda: change(ann, 1, seat=0))
    until(ann, lambda: ann.rows("Players")[0] == "<b>Bo, Here")
    change(ann, 0, timer=120)
    until(bo, lambda: bo.rows("Players")[0] == "<b>Bo, Here, 120 seconds a turn")
    ann.click("Players", 0)
    ann.click("Remove this player")
    assert (ann.dialog.windowTitle(), ann.press("Return"), ann.dialog) == (
        "Remove <b>Bo?",
        "",
        dialog,
    )
    ann.click("Players", 0)
    ann.click("Remove this player")
    hears(bo, "The host has removed you", ann.dialog.accept)
    until(ann, lambda: ann.rows("Players")[2:] == ["Add a computer", "Let <b>Bo join again"])
    assert ann.click("Players", 3) == "<b>Bo can join again."


def test_the_host_adds_changes_and_removes_a_computer_until_the_deal(pair):
    ann, bo = pair
    ann.press("Ctrl+H")
    ann.click("Players", 3)
    until(ann, lambda: ann.rows("Players")[3] == "Ben, Computer: Normal")
    change(ann, 3, level="expert")
    until(bo, lambda: bo.rows("Players")[3:] == ["Ben, Computer: Expert"])
    ann.click("Players", 2)
    ann.click("Remove this player")
    until(ann, lambda: ann.rows("Players")[2:] == ["Ben, Computer: Expert", "Add a computer"])
    ann.press("Esc")
    ann.click("Deal")
    until(ann, lambda: is_dealt(ann))
    ann.press("Ctrl+H")
    assert len(ann.rows("Players")) == 3
    assert ann.click("Players", 2) == "There is nothing to change for that player now."


def test_a_change_follows_its_player_when_another_leaves_meanwhile(pair):
    ann, bo = pair
    ann.press("Ctrl+H")
    seats = ann.dialog.seats
    ann.click("Players", 2)
    bo.window.shared().leave()
    until(ann, lambda: len(seats.value) == 2)
    ann.dialog.fields["level"].value = "casual"
    ann.click("Done")
    until(ann, lambda: ann.rows("Players")[1] == "Aki, Computer: Easy")


def test_a_shared_game_is_counted_once_for_the_host_and_for_a_guest(sit, monkeypatch):
    monkeypatch.setattr("qtcards.net.host.scheduler.Scheduler.pace", lambda *_: 0)
    ann = sit(table(), profile="Ann")
    host(ann.window)
    request = JoinRequest(*invitation_of(ann), "Bo")
    bo = sit(request, profile="Bo")
    watcher = sit(request._replace(watch=True), profile="Cy")
    until(ann, lambda: "Bo has joined." in " ".join(ann.said))
    ann.click("Deal")
    until(ann, lambda: is_dealt(ann) and is_dealt(bo))
    play_to_the_end(ann, bo)
    winners = ann.table.seat.game.winners
    guest = bo.window.shared()._session._guest
    cut = bo.window.shared()._session._joining.soon
    hears(ann, "Bo is back", lambda: cut(guest._line.socket.transport.abort))
    until(bo, lambda: not bo.table.seat._cut)
    for seat, you in enumerate((ann, bo, watcher)):
        counts = Statistics(you.window.profiles.current.folder, pytest.fail).counts()
        played = {"hitotsu: shared": Count(int(winners == (seat,)), 1)}
        assert counts == ({} if you is watcher else played)
    bo.press("Ctrl+L")
    bo.press("Ctrl+T")
    assert bo.rows("Statistics")[1] == "Across devices"
    assert re.match("At shared tables: won [01] of 1 game", bo.rows("Statistics")[2])


def test_the_host_is_offered_no_jumping_in_and_is_told_of_too_few(sit):
    you = sit(table())
    you.press("Ctrl+H")
    you.dialog.fields["preset"].value = "party"
    assert "jump" not in you.exposed(you.dialog).lower()
    assert "Jumping" not in hears(you, "Your table is open", you.dialog.accept)
    assert you.click("Deal").startswith("It takes two.")


def test_joining_by_the_dialog_and_coming_back(sit):
    with served("--players", 2, "--computers", "steady") as (server, url, code):
        you = sit(table(), language="ja")
        you.press("Ctrl+J")
        you.dialog.offer([NearbyTable("Ann", url)])
        assert you.said[-1].startswith("近くのテーブルが見つかりました。Ann、127.0.0.1:")
        hears(you, "コードがちがいます", lambda: fill_in(you, code="x"))
        assert you.focus() == "コード"
        hears(you, "最初の場札は", lambda: fill_in(you, code=code))
        hand = you.rows("あなたの手札")
        you.window.close()
        you = sit(JoinRequest(url, code), language="ja")
        until(you, lambda: is_dealt(you))
        assert you.rows("あなたの手札") == hand
        hears(you, "接続が切れました", server.kill)
        assert "接続が切れました" in you.press("Space")
    with served("--players", 2, "--computers", "steady"):
        hears(you, "あなたの番です")


def test_a_killed_window_hosts_again_and_a_closed_one_offers_to(sit, home):
    (home / "tables").mkdir(parents=True)
    sample = shutil.copy(ROOT / "tests/samples/table-1.jsonl", home / "tables")
    with open(sample, "r+") as file:  # noqa: PTH123
        text = file.read().replace('"own_token":""', f'"own_token":"{"a" * 32}"')
        file.seek(0)
        file.write(text.replace('"port":8437', '"port":0'))
    you = sit()
    hears(you, "You are back at the table.")
    hand = you.rows("Your hand")
    you.window.close()
    you = sit()
    assert you.focus() == "Play Hitotsu"
    you.press("Ctrl+H")
    assert you.dialog.resume.label == "Go on with the game of Ann, Ben"
    hears(you, "You are back at the table.", you.dialog.resume.click)
    assert you.rows("Your hand") == hand


def test_a_switch_reaches_the_way_out_and_nothing_that_would_be_refused(pair):
    _, bo = pair
    bo.set(switches=2)
    bo.click("Pause and more")
    assert "New game…" not in bo.buttons()
    next(stop for stop in bo.window.aids.bar.stops() if stop.name() == "Leave the table").choose()
    assert bo.focus() == "Play Hitotsu"


def test_a_table_that_is_left_no_longer_follows_the_settings(sit):
    you = sit(table())
    host(you.window)
    hears(you, "Hitotsu for 2", lambda: you.click("Deal"))
    left = you.table
    you.press("Ctrl+L")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not isValid(left)
    assert you.press("Shift+N") == "Sorted by number."


def test_a_menu_that_is_open_when_the_deal_arrives_is_closed(pair):
    ann, bo = pair
    menu = bo.window.menus.all[1]
    menu.popup(QPoint())
    hears(bo, "Hitotsu for 3", ann.window.shared()._deal)
    assert not menu.isVisible()
    assert not bo.table.presenter.holds


def test_a_host_with_guests_is_asked_before_quitting(pair):
    ann, _ = pair
    ann.press("Ctrl+Q")
    assert ann.dialog.windowTitle() == "Close the table?"
    ann.press("Return")
    assert ann.window.isVisible()
    ann.window.closeEvent(FromTheSystem())
    until(ann, lambda: ann.dialog)
    ann.dialog.accept()
    assert not ann.window.isVisible()


def test_a_host_who_does_not_play_gets_the_big_screen_and_can_take_a_seat(sit):
    you = sit(table())
    big_screen(you.window)
    you.settle()
    *cards, invitation = you.rows("Middle of the table")
    assert (len(cards), invitation[:5], len(you.rows("Players"))) == (3, "Code,", 3)
    assert you.press("E") == "Aki 7, Ben 7, Cy 7."
    assert "Your hand" not in you.exposed(you.table)
    you.click("Take a seat…")
    assert you.rows("What would you like to do?")[:2] == [
        "Join the next game",
        "Play in place of Aki",
    ]
    hears(you, "You have taken the seat.", lambda: you.press("Right", "Return"))
    assert len(you.rows("Your hand")) == 7
    assert you.press("Ctrl+E") == "You have a seat already."
    you.press("Ctrl+L")
    assert (you.press("Ctrl+K"), you.window.statusBar().isVisible()) == (
        "You are not at a shared table.",
        False,
    )


def test_a_table_for_this_computer_does_not_speak_of_phones(pair):
    assert "phone" not in pair[0].exposed()
    assert "Only this computer can reach the table." in pair[0].exposed()


def test_chat_is_spoken_kept_and_muted_and_a_switch_can_send_it(pair):
    ann, bo = pair
    bo.set(switches=2)
    bo.click("Pause and more")
    next(stop for stop in bo.window.aids.bar.stops() if stop.name() == "Chat…").choose()
    ann.table.play = (played := []).append
    hears(ann, "<b>Bo says: Hello!", bo.dialog.phrases.stops()[0].choose)
    assert [cue.name for cue in played] == ["chat"]
    assert ann.window.shared().company.bar.line == "<b>Bo says: Hello!"
    ann.press("Ctrl+K")
    assert ann.rows("Said so far") == ["<b>Bo says: Hello!"]
    ann.buttons()["Mute <b>Bo"].click()
    assert ann.rows("Said so far") == ["Nobody has said anything yet."]
    hears(bo, "Ann says: Good luck!", lambda: ann.click("Ready-made phrases", 1))


def test_the_host_agrees_to_a_seat_on_another_device(pair, sit):
    ann, bo = pair
    address = invitation_of(ann)
    hears(bo, "Hitotsu for 3", lambda: ann.click("Deal"))
    hand = bo.rows("Your hand")
    tablet = sit(JoinRequest(*address, "Tablet"))
    hears(tablet, "Press Ctrl+E to take a seat.")
    hears(ann, "<b>Bo is away.", bo.window.close)
    until(tablet, lambda: "<b>Bo is away." in " ".join(tablet.said))
    tablet.press("Ctrl+E")
    hears(ann, "Tablet asks for the seat of <b>Bo", lambda: tablet.press("Return"))
    hears(tablet, "You are back at the table.", lambda: ann.press("Ctrl+Y"))
    assert tablet.rows("Your hand") == hand


def test_a_guest_reviews_a_finished_game_and_comes_back_to_its_result(sit, monkeypatch):
    deal(monkeypatch, TOUR.screens["advice"].request())
    you = sit(table())
    host(you.window)
    hears(you, "Game over", lambda: you.click("Deal"))
    you.table.work = lambda task, done: done(task())
    assert "The expert found" in you.press("Q")
    assert "The expert says" in you.press("Return")
    you.press("Esc")
    assert (you.table.seat.is_local, you.focus()[:7]) == (False, "Move 1.")


def test_the_host_is_asked_before_a_watcher_gets_a_computers_cards(pair, sit, monkeypatch):
    monkeypatch.setattr("qtcards.net.host.scheduler.Scheduler.pace", lambda *_: 60)
    ann, bo = pair
    address = invitation_of(ann)
    hears(bo, "Hitotsu for 3", lambda: ann.click("Deal"))
    cy = sit(JoinRequest(*address, "Cy"))
    hears(cy, "Press Ctrl+E to take a seat.")
    cy.press("Ctrl+E")
    hears(ann, "Cy asks to play in place of Aki now", lambda: cy.press("Return"))
    hears(cy, "in place of Aki from the next deal.")
    assert "Your hand" not in cy.exposed(cy.table)
    hears(cy, "You have taken the seat.", lambda: ann.press("Ctrl+Y"))
    hears(ann, "Cy has left. The computer has its seat back.", lambda: cy.press("Ctrl+L"))


def test_the_host_has_a_list_of_who_was_sent_the_pictures(pair):
    ann, _ = pair
    hosting = ann.window.shared()._session.hosting
    hosting.order(lambda referee: referee.on_pictures(Recipient("<b>Eve", "192.168.1.7")))
    until(ann, lambda: hosting.recipients)
    ann.press("Ctrl+H")
    assert ann.rows("Who was sent your pictures") == ["<b>Eve, at 192.168.1.7"]


def test_a_guest_s_replay_has_the_computers_names_in_their_language():
    game = hitotsu.start(["Ann", "Aki"], levels=[None, "steady"], seed=1)
    view = replace(game.view(0), players=("Ann", "アキ"))
    update = Mock(game=HITOTSU, view=view, saved=hitotsu.dumps(game), lines=())
    assert RemoteSeat(update, Mock(), Mock()).game.players == ("Ann", "アキ")


def test_a_host_who_has_typed_no_name_is_called_by_their_profile(sit):
    you = sit(table())
    you.window.profiles.choose(you.window.profiles.add("Noa", "fox"))
    host(you.window)
    assert you.rows("Players")[0] == "Noa, Here"


def test_a_switch_can_pause_everyone_and_go_on(pair):
    ann, bo = pair
    hears(bo, "Hitotsu for 3", lambda: ann.click("Deal"))
    bo.set(switches=2)
    bo.click("Pause and more")
    pause = next(stop for stop in bo.window.aids.bar.stops() if stop.name() == "Pause everyone")
    hears(ann, "<b>Bo has paused the game.", pause.choose)
    until(bo, lambda: bo.table.presenter.paused)
    resume = next(stop for stop in bo.table.stops() if stop.name() == "Resume")
    hears(ann, "The game goes on.", resume.choose)
