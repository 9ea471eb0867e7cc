"""Dobble for two to eight players: five games, as a race or in turns, alone or as a team."""
