"""The table under the pointer, and what follows the device last used."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from qtcards.views import paint
from qtcards.views.regions.board import HandBoard
from qtcards.views.widgets.table.confetti import Confetti
from tests.positions import arranged
from tests.views.driver import assert_fresh

LEFT = Qt.MouseButton.LeftButton

LATE_SECONDS = HandBoard.late


def at(you, name, row=None):
    """Return the middle of a button, or of a row of a list, in the window."""
    widget = you.buttons()[name] if row is None else you.view(name)
    rect = widget.rect() if row is None else widget.visualRect(widget.model().index(row))
    return widget.mapTo(you.window, rect.center())


def click(you, point):
    QTest.mouseClick(you.window.windowHandle(), LEFT, pos=point)
    you.settle()


def drag(you, start, end):
    QTest.mousePress(you.window.windowHandle(), LEFT, pos=start)
    QTest.mouseMove(you.window.windowHandle(), end)
    you.settle()


def let_go(you, point):
    QTest.mouseRelease(you.window.windowHandle(), LEFT, pos=point)
    you.settle()


def test_the_ring_and_the_prompt_follow_the_device(sit, monkeypatch):
    you, rings = sit(arranged("Y20 G30", "B50"), motion="off"), []
    monkeypatch.setattr(paint, "ring", lambda *place: rings.append(place))

    def looks():
        assert_fresh(you)
        rings.clear()
        you.window.grab()
        return len(rings), you.table.banner.text()

    assert looks() == (0, "Your turn. Nothing fits: Space draws.")
    you.press("Right")
    assert looks() == (1, "Your turn. Nothing fits: Space draws.")
    click(you, at(you, "Players", 0))
    assert looks() == (0, "Your turn. Nothing fits, so draw a card.")
    you.set(switches=2)
    assert looks()[0] == 1


def test_a_card_rises_under_the_pointer_and_sinks_again(sit):
    you = sit(arranged("R70 Y20 G30", "B50"), motion="off")
    still = you.window.grab().toImage()
    for name, row in (("Your hand", 0), ("Middle of the table", 0)):
        QTest.mouseMove(you.window.windowHandle(), at(you, name, row))
        assert_fresh(you)
        assert you.window.grab().toImage() != still
    QTest.mouseMove(you.window.windowHandle(), at(you, "Players", 0))
    assert_fresh(you)
    assert you.window.grab().toImage() == still


def test_a_shaky_click_still_plays_the_card(sit):
    you = sit(arranged("R70 Y20 G30", "B50"), motion="off")
    start = at(you, "Your hand", 0)
    drag(you, start, start + QPoint(15, -25))
    let_go(you, start + QPoint(15, -25))
    assert you.game.view(0).top == "R70"


def test_a_card_is_dragged_to_the_pile_at_the_largest_size(sit):
    you = sit(arranged("R70 Y20 G30", "B50"), scale=400, motion="off")
    you.set()
    drag(you, at(you, "Your hand", 0), pile := at(you, "Middle of the table", 1))
    assert_fresh(you)
    let_go(you, pile)
    assert you.game.view(0).top == "R70"


def test_a_drag_ends_when_its_card_leaves_the_hand(sit):
    you = sit(arranged("R70 R20 G30", "B50"), motion="on")
    drag(you, at(you, "Your hand", 0), pile := at(you, "Middle of the table", 1))
    you.press("Return")
    let_go(you, pile)
    assert (len(you.game.moves), you.table.board.area.dragged.card) == (1, None)


def test_a_double_click_acts_once_on_a_button_and_still_selects_a_word(sit):
    you = sit(arranged("Y20 G30", "B50 B60", "B70 B80", stock="G90 G80 G70 G60"), motion="off")
    you.press("Space")
    QTest.mouseDClick(you.window.windowHandle(), LEFT, pos=at(you, "Go on"))
    assert len(you.game.moves) == 2
    field = QLineEdit("two words", you.window)
    field.move(0, 100)
    field.show()
    QTest.mouseDClick(
        you.window.windowHandle(), LEFT, pos=field.pos() + QPoint(24, field.height() // 2)
    )
    assert field.selectedText() == "two"


def test_the_history_folds_and_stays_folded(sit):
    you = sit(arranged("R70 Y20", "B50"))
    lines, width = you.view("History"), you.view("Your hand").width()
    assert you.press("F9") == "History hidden."
    assert (lines.isVisible(), you.view("Your hand").width() > width) == (False, True)
    assert you.press(",").startswith("First line. The first card is")
    again = sit(arranged("R70 Y20", "B50"))
    assert again.table._side.button.label == "Show the history"
    QTest.mouseClick(again.table._side.button, LEFT)
    assert again.view("History")


def test_at_a_large_size_the_history_is_open_while_it_has_focus(sit):
    you = sit(arranged("R70 Y20", "B50"), scale=400)
    lines = you.table._side.lines
    for opens, closes in (("Shift+F6", "F6"), ("F9", "F9")):
        assert not lines.isVisible()
        you.press(opens)
        assert lines.hasFocus()
        assert lines.viewport().visibleRegion().boundingRect().width() > 600
        you.press(closes)
        assert you.focus() == "red seven, playable"
    assert not lines.isVisible()


def test_a_win_is_celebrated_unless_motion_is_reduced_and_a_loss_is_not(sit, qtbot):
    def confetti(hands, motion, *keys):
        you = sit(arranged(*hands), motion=motion)
        you.press(*keys)
        assert you.game.over
        return you, you.table.findChild(Confetti)

    assert confetti(("R70", "B50"), "off", "Return")[1] is None
    assert confetti(("R70 Y20 G30", "R50"), "on", "Return", "N")[1] is None
    you, thrown = confetti(("R70", "B50"), "on", "Return")
    thrown.clock.setCurrentTime(1000)
    during = you.window.grab().toImage()
    with qtbot.waitSignal(thrown.destroyed):
        thrown.clock.setCurrentTime(thrown.clock.duration())
    assert you.window.grab().toImage() != during


def test_a_seat_shows_who_is_away(sit, monkeypatch):
    you = sit(arranged("R70", "B50"), motion="off")
    here = you.view("Players").grab().toImage()
    monkeypatch.setattr(you.table.seat, "absence", lambda seat: "Away" * seat)
    you.table.presenter.noted("")
    assert_fresh(you)
    assert you.rows("Players")[1] == "Ben, 1 card. Away"
    assert you.view("Players").grab().toImage() != here


def test_the_first_click_after_keys_does_not_move_its_button_away(sit):
    you = sit(arranged("R70 Y20", "B50", people=2), motion="off")
    button = you.buttons()["Show Ann's hand"]
    click(you, button.mapTo(you.window, QPoint(button.width() - 12, button.height() // 2)))
    assert you.focus() == "red seven, playable"


def test_a_card_that_cannot_be_played_stays_down_under_the_pointer(sit):
    you = sit(arranged("R70 Y20 G30", "B50"), motion="off")
    assert you.rows("Your hand")[1] == "yellow two"
    still = you.window.grab().toImage()
    QTest.mouseMove(you.window.windowHandle(), at(you, "Your hand", 1))
    assert you.view("Your hand").hovered == 1
    assert you.window.grab().toImage() == still


def test_a_press_that_was_meant_for_the_cards_does_not_leave_the_result(sit, monkeypatch):
    now = [10.0]
    monkeypatch.setattr(HandBoard, "late", LATE_SECONDS)
    monkeypatch.setattr("qtcards.views.scene_table.QtClock.time", lambda _clock: now[0])
    you = sit(arranged("R70 Y20 G30", "R50"), motion="off")
    you.press("Return", "N")
    result = you.game
    now[0] += 0.7
    you.press("Return", "Space")
    for button in ("Play again", "Step through the game"):
        you.click(button)
    assert (you.game, you.focus()) == (result, "Play again")
    now[0] += 0.7
    you.press("Return")
    assert not you.game.moves
