"""Folders of pictures made to order."""

from PIL import Image, ImageDraw

FRUIT = [
    "apple",
    "banana",
    "cherry",
    "date",
    "elder",
    "fig",
    "grape",
    "hazel",
    "ice_plum",
    "jujube",
    "kiwi",
    "lime",
    "mango",
]


def picture(number, size=(60, 40)):
    image = Image.new("RGB", size, (number * 37 % 256, number * 91 % 256, 120))
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 3, size[1] // 3), "black")
    return image


def fruit(folder, count=13):
    folder.mkdir(exist_ok=True)
    for number, name in enumerate(FRUIT[:count]):
        picture(number).save(folder / f"{name}.png")
    return folder
