"""The sound that is played in place of a picture's name."""
