"""The table of Dobble together in the window, and its set-up."""
