"""Running a game: turns, pace and who is looking, with no Qt and no clock of its own."""
