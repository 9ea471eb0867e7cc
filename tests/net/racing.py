"""Playing Dobble as a guest, from docs/protocol.md alone."""


async def face_up(peer):
    """Wait until a guest may pick."""
    while not (view := peer.state["view"]) or view["states"][view["seat"]] != "picking":
        await peer.next()


async def found(peer):
    """Wait for the next find, and return the finder's seat."""
    while True:
        message = await peer.next()
        for line in message.get("lines", ()):
            if line[0]["kind"] == "found":
                return line[0]["seat"]


def right_pick(state, took=None):
    """Return the message that picks the match on the first card to pick on."""
    view = state["view"]
    tops = {tuple(place): (card, pictures) for place, _, card, pictures in view["tops"]}
    (source, these), (target, those) = (
        tops[tuple(at)] for at in (view["source"], view["targets"][0])
    )
    (picture,) = {*these} & {*those}
    pick = {"seat": view["seat"], "source": source, "target": target, "picture": picture}
    move = {"kind": "pick", **pick, "took": took}
    return {"type": "move", "seat": state["seat"], "at": state["at"], "move": move}
