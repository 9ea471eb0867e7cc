"""How much is read. What is over a limit is skipped or refused, with the reason."""

from typing import Final

MAX_MEGABYTES: Final = 50
MAX_JPEG_MEGABYTES: Final = 100  # A phone's 200 megapixels can take 70.
MAX_SIDE: Final = 65_535  # pixels, as in a JPEG
MAX_SECONDS: Final = 2  # to draw an SVG
MAX_FILES: Final = 5000
MAX_IN_DECK: Final = 500  # pictures in a deck of the library, and in a deck file
MAX_DECK_MEGABYTES: Final = 100  # of a deck file, packed and unpacked
MAX_ZIP_MEGABYTES: Final = 1000  # of a plain zip of pictures, packed and unpacked
MAX_NAMES_MEGABYTES: Final = 5
MAX_NAMES_ROWS: Final = 20_000
MAX_RECORDING_SECONDS: Final = 4  # without the silence round it
MAX_SOUND_FILE_SECONDS: Final = 30  # with that silence
MAX_SOUND_FILE_MEGABYTES: Final = 20
