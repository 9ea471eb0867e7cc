import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from tests.views.driver import Driver


@pytest.fixture
def sit(qtbot):
    """Open the window; by default the computers wait for a key."""
    drivers = []

    def open_window(request=None, **options):
        drivers.append(Driver(qtbot, request, **{"pace": "wait", **options}))
        return drivers[-1]

    yield open_window
    while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        other.close()
    for driver in drivers:
        driver.window.close()


@pytest.fixture
def laptop(monkeypatch):
    """Let dialogs have a screen of 1366 by 768, less a panel and their own frame."""
    monkeypatch.setattr(
        "qtcards.views.widgets.forms.form.within_screen",
        lambda _, size: size.boundedTo(QSize(1358, 690)),
    )
