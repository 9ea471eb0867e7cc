"""Running and presenting any game, with no Qt and on a clock that it is given."""
