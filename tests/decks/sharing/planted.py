"""A class's photos with secrets planted in them, and a search of all that leaves for those."""

import io
import zipfile

import msgspec
from PIL import Image, PngImagePlugin
from pypdf import PdfReader

from qtcards.decks.sharing import sets
from qtcards.dobble.party.rules import Rules
from qtcards.net import Terms
from qtcards.net.host.roster import StoredPlayer
from qtcards.net.host.table_store import Record, TableStore
from qtcards.storage.journal import Journal

WORD = "SECRET"
COLOUR = (255, 0, 255)  # No picture that may leave comes near it.
PUPILS = ["Fox", "Owl", "Frog", "Cat", "Dog", "Pig", "Cow"]


def portrait(number):
    image = Image.new("RGB", (64, 48), (number * 53 % 200, 90 + number * 17 % 160, 60))
    image.paste("black", (0, 0, 8 + number * 3 % 40, 16))
    return image


def photos(folder):
    """Write ten. The last three need a name, an untick and a crop."""
    folder.mkdir()
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = WORD
    text.add_text("Comment", WORD)
    for number in range(1, 7):
        path = folder / f"a {WORD} {number}.jpg"
        portrait(number).save(path, exif=exif, comment=WORD, xmp=WORD.encode())
    cut_out = portrait(7).convert("RGBA")
    cut_out.paste((*COLOUR, 0), (16, 20, 48, 44))
    cut_out.save(folder / f"a {WORD} 7.png", exif=exif, pnginfo=text, icc_profile=WORD.encode())
    portrait(8).save(folder / f"b {WORD}.png")
    Image.new("RGB", (64, 48), COLOUR).save(folder / f"c {WORD}.png")
    group = portrait(9).resize((128, 96))
    group.paste(COLOUR, (96, 0, 128, 96))
    group.save(folder / "group.png")
    files = sorted(path.name for path in folder.glob("a *"))
    rows = [f"{file},{name},,{WORD}" for file, name in zip(files, PUPILS, strict=True)]
    (folder / "names.csv").write_text("\n".join(["file,en,ja,remarks", *rows]), "utf-8")
    return folder


class Sent:
    """All the bytes and pixels of something that leaves."""

    def __init__(self, parts, images):
        self.data, self.images = b"\n".join(parts), images

    def says(self, word):
        return any(word.encode(code) in self.data for code in ("utf-8", "utf-16-be", "utf-16-le"))

    @property
    def secrets(self):
        colours = (
            colour for each in self.images for _, colour in each.convert("RGBA").getcolors(2**24)
        )
        shows = any(red > 200 and green < 60 and blue > 200 for red, green, blue, _ in colours)
        return {kind for kind, found in {"word": self.says(WORD), "colour": shows}.items() if found}


def in_deck_file(path):
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    bitmaps = [data for name, data in entries.items() if name.endswith((".png", ".jpg"))]
    images = [Image.open(io.BytesIO(data)) for data in bitmaps]
    return Sent(
        [path.read_bytes(), *entries.values(), *(repr(i.info).encode() for i in images)], images
    )


def in_pdf(path):
    reader = PdfReader(path)
    objects = [reader.get_object(number) for number in reader.xref[0] if number]
    streams = [each.get_data() for each in objects if hasattr(each, "get_data")]
    text = [page.extract_text().encode() for page in reader.pages]
    images = {each.data: each.image for page in reader.pages for each in page.images}
    return Sent([path.read_bytes(), *streams, *text], [*images.values()])


def at_table(store):
    """Gather a guest's attachments and options, and the names that a phone's screens draw on."""
    sent = store.attachments
    shown = [(each.file, each.names) for each in sets.find(store.attached)]
    told = msgspec.json.encode([store.record.terms.rules, shown, [each.about for each in sent]])
    bitmaps = [each.picture for each in sent if each.picture]
    return Sent([told, *bitmaps], [Image.open(io.BytesIO(data)) for data in bitmaps])


def table_for(rules, home):
    """Store an unfinished game, as a window that hosts does."""
    if isinstance(rules, str):
        rules = Rules(size=3, pictures=rules)
    terms = Terms(game="dobble", players=2, rules=rules)
    record = Record(terms=terms, address="127.0.0.1", port=0, own_token="t" * 32)
    record.players = [StoredPlayer(name, None, "0" * 64, None) for name in ("Ann", "Bo")]
    store = TableStore(record, Journal.new(home / "tables"))
    store.pack()
    assert store.keep(terms.spec.engine.start(["Ann", "Bo"], [None] * 2, terms.rules, 1, "0" * 32))
    return store


def go_on(home, on_trouble=print):
    """Take the stored game up in a new run."""
    sets._own.clear()
    return TableStore.find(home / "tables", lambda _record: True, on_trouble)
