"""Run the benchmarks: `python -m tests.benchmarks [NAME...]`. They need a display, or xvfb-run."""

import sys
from importlib import import_module

NAMES = (
    "startup",
    "presses",
    "crowded",
    "keys",
    "released",
    "deal",
    "loading",
    "long_games",
    "dobble",
    "hearing",
    "bench",
    "thinking",
    "tables",
    "rooms",
    "kills",
    "races",
    "fairness",
    "bundle",
)

if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        import_module(f"tests.benchmarks.{name}").main()
