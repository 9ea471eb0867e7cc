"""What any new game starts from."""

import secrets
from typing import Final, NamedTuple

# The seeds that people can type.
SEEDS: Final = range(1, 2**31)
MAX_TABLES: Final = 500  # in one room


def random_seed() -> int:
    """Pick a seed."""
    return secrets.choice(SEEDS[:-1])


class JoinRequest(NamedTuple):
    """A seat at another's table. With no `name`, the last one is used."""

    address: str
    code: str
    name: str | None = None
    watch: bool = False
    relay: str | None = None  # in place of the usual one, if `address` is an invitation
