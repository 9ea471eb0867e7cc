"""The table of any game of round cards. It draws only what `table/round_cards.py` describes."""
