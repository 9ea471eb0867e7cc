"""Japanese without kanji, for a voice that cannot read them and for young children."""
