"""`python -m qtcards`."""

import sys

from qtcards.cli import main

sys.exit(main())
