"""What a player can do. Each function takes a `Player`, and chooses what is `Wanted`."""

from tests.matrix.device import LetDown

MOST_STEPS = 60


def point(you, wanted):
    you.click(_point_on(you, wanted))


def dwell(you, wanted):
    """Look at it. A card or a picture is then only selected, and a second target confirms."""
    you.look_at(_point_on(you, wanted))
    if wanted.kind == "item" and wanted.searched:
        if not (confirming := you.device.confirming_point()):
            raise LetDown(f"a look does not select {wanted}")
        you.look_at(confirming)


def _point_on(you, wanted):
    for thing in you.find(wanted):
        if points := you.device.clear_points(thing):
            return points[0]
    raise LetDown(f"nothing to point at for {wanted}")


def type_keys(you, wanted):
    if wanted.shortcut:
        you.make_out(wanted)
        return you.press(wanted.shortcut)
    for key in wanted.key.split():
        you.press(key)
    if not you.sense.is_on(wanted):
        raise LetDown(f"{wanted.key} does not lead to {wanted}, as far as one can tell")
    you.make_out(wanted)
    return you.press("Return")


def use_pad(you, wanted):
    """Move within a list by the direction pad, and on to other things by Y."""
    for _ in _steps(wanted, lambda: [each for each in you.look() if each.focused]):
        things = you.look()
        here = next((n for n, each in enumerate(things) if each.focused), None)
        group = "" if here is None else things[here].group
        near = [n for n, each in enumerate(things) if wanted.fits(each) and each.group == group]
        if here in near:
            return you.push("a")
        on, back = ("right", "left") if wanted.in_grid else ("down", "up")
        you.push((on if near[0] > here else back) if group and near else "y")
    return None


def use_one_switch(you, wanted):
    _scan(you, wanted, you.device.wait_for_scan, "Space")


def use_two_switches(you, wanted):
    _scan(you, wanted, lambda: you.press("Space"), "Return")


def _scan(you, wanted, step, switch):
    """Choose when the highlight is round what is wanted, or round the whole list that has it."""
    for _ in _steps(wanted, you.device.highlight):
        frame = you.device.highlight()
        inside = [each for each in you.look() if frame.contains(each.box & you.device.screen)]
        group = [each for each in you.look() if inside and each.group == inside[0].group]
        if inside[1:] and (inside == group or wanted.in_grid) and any(map(wanted.fits, inside)):
            you.press(switch)
        elif inside and wanted.fits(max(inside, key=lambda each: each.box.width())):
            return you.press(switch)
        else:
            step()
    return None


def _steps(wanted, place):
    """Count the steps of a search, which ends when they lead nowhere."""
    places = []
    while len(places) < MOST_STEPS:
        places.append(place())
        if places[-3:] == [places[-1]] * 3:
            break
        yield
    raise LetDown(f"the steps never come to {wanted}")
