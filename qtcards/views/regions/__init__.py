"""A view for each kind of region of a scene, and the area that lays them out. None knows a game."""
