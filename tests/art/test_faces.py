import tomllib

from qtcards.art import faces
from qtcards.bundled import RESOURCES


def test_a_name_keeps_its_animal_and_no_two_seats_share_one():
    names = [f"Player {number}" for number in range(10)]
    found = faces.faces_of(names)
    assert len({face.animal for face in found}) == 10
    assert faces.faces_of(names[:3]) == found[:3]
    assert len(faces.faces_of(["Ann"] * 20)) == 20


def test_a_chosen_face_is_kept_from_the_other_seats(monkeypatch):
    monkeypatch.setattr(faces, "_chosen", {})
    [usual] = faces.faces_of(["Ann"])
    faces.use({"Ben": usual})
    ann, ben = faces.faces_of(["Ann", "Ben"])
    assert ben == usual != ann


def test_a_bundle_carries_every_animal():
    bundled = tomllib.loads((RESOURCES / "pictures.toml").read_text(encoding="utf-8"))["animals"]
    assert {code: name for name, code in faces.ALL_ANIMALS.items()}.items() <= bundled.items()
    assert all("<svg" in faces.animal_svg(animal) for animal in faces.ALL_ANIMALS)


def test_no_computer_or_stranger_wears_the_face_of_a_profile(monkeypatch):
    owned = {f"Child {animal}": faces.Face(animal) for animal in faces.ANIMALS}
    monkeypatch.setattr(faces, "_chosen", owned)
    names = ["Child fox", *(f"Guest {number}" for number in range(9))]
    found = faces.faces_of(names, ["steady", *[None] * 9])
    assert len({*found} - {*owned.values()}) == 10
    assert faces.faces_of(names)[0] == faces.Face("fox")
