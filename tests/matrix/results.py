"""The table of results, as docs/conformance.md has it."""

from tests.matrix.cells import DEVICES, every_cell, rows

PASSED, FAILED, NOT_RUN, NO_MEANING = "passes", "FAILS", "not run", "–"


def table(result_of):
    """Count each game's cells that pass, and then name those that fail.

    A result is `PASSED`, `FAILED` or `NOT_RUN`.
    """
    found = {cell: result_of(cell) for cell in every_cell()}

    def count(*place):
        results = [result for cell, result in found.items() if (cell.game, cell.device) == place]
        if not results:
            return NO_MEANING
        not_run = f", {results.count(NOT_RUN)} {NOT_RUN}" if NOT_RUN in results else ""
        return f"{results.count(PASSED)} of {len(results)}{not_run}"

    modes = {}
    for game, mode in rows():
        modes.setdefault(game, []).append(mode)
    lines = [
        _line("Game", "Modes", *(f"Cells passed in the {device}" for device in DEVICES)),
        "|---" * (len(DEVICES) + 2) + "|",
        *(
            _line(game, ", ".join(modes[game]), *(count(game, it) for it in DEVICES))
            for game in modes
        ),
        "",
        *(f"{FAILED}: {cell}" for cell, result in found.items() if result == FAILED),
    ]
    return "\n".join(lines)


def _line(*entries):
    return f"| {' | '.join(entries)} |"
