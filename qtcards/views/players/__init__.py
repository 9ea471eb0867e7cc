"""The page on which a helper sets up any profile, and sees how its player gets on."""
