"""No test, and no monkey, may reach a public relay.

So this process cannot load iroh, and the programs that it starts have no relay. The tests that
need the real library run those programs in network namespaces.
"""

import os
import sys

sys.modules["iroh"] = None
os.environ["QTCARDS_RELAY"] = "off"
