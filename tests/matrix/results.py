"""The table of results, as docs/accessibility.md has it."""

from tests.matrix.cells import DEVICES, LANGUAGES, Cell, rows
from tests.matrix.ways import WAYS

PASSED, FAILED, NOT_RUN, NO_MEANING = "yes", "FAILS", "not run", "–"


def table(result_of):
    """Write each device's table. A result is `PASSED`, `FAILED` or `NOT_RUN`."""
    lines = []

    def mark(cell):
        return result_of(cell) if cell.has_meaning else NO_MEANING

    def marks(*place):
        found = {language: mark(Cell(*place, language)) for language in LANGUAGES}
        if len({*found.values()}) == 1:
            return found[LANGUAGES[0]]
        return ", ".join(f"{language} {each}" for language, each in found.items())

    for device in DEVICES:
        lines += [_line(f"In the {device}", *WAYS), "|---" * (len(WAYS) + 1) + "|"]
        for row in rows():
            lines.append(_line(", ".join(row), *(marks(*row, way, device) for way in WAYS)))
        lines.append("")
    return "\n".join(lines)


def _line(*entries):
    return f"| {' | '.join(entries)} |"
