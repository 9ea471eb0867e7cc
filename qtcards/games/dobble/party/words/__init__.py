"""The sentences of Dobble for several players."""
