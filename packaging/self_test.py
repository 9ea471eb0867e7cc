"""`qtcards --self-test`, in the frozen program: use each library that is loaded late or by path.

QtCards does without many of them if they fail, so nobody would notice that one is missing.
Standard input may name more modules that must load. Nothing here uses the network.
"""

import io
import sys
from importlib import import_module


def encrypt() -> None:
    """Use libsodium, and load iroh's library, which its import does."""
    import iroh
    from nacl.public import PrivateKey, SealedBox

    box = SealedBox(PrivateKey.generate())
    assert box.decrypt(box.encrypt(b"card")) == b"card"
    iroh.RelayMode.disabled()


def read_pictures() -> None:
    """Write and read each kind of picture, and load the decoder of HEIC."""
    import resvg_py
    from PIL import Image, ImageCms

    square = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'
    picture = Image.open(io.BytesIO(resvg_py.svg_to_bytes(square))).convert("RGB")
    for kind in ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP"):
        picture.save(file := io.BytesIO(), kind)
        assert Image.open(file).convert("RGB").size == (8, 8)
    ImageCms.createProfile("sRGB")
    import_module("_pi_heif")  # pi_heif itself hides a failure until a photo is opened.


def hear_and_speak() -> None:
    """Decode a sound, and find Qt's plug-ins and the way to a screen reader."""
    import miniaudio
    from PySide6.QtGui import QGuiApplication, QImageWriter
    from PySide6.QtMultimedia import QAudioFormat
    from PySide6.QtTextToSpeech import QTextToSpeech

    from qtcards.bundled import RESOURCES

    _application = QGuiApplication(["qtcards", "-platform", "offscreen"])
    assert miniaudio.decode(next(RESOURCES.glob("sounds/*.wav")).read_bytes()).num_frames
    assert not QAudioFormat().isValid()
    assert {"speechd", "sapi", "darwin"} & {*QTextToSpeech.availableEngines()}
    assert b"jpeg" in [name.data() for name in QImageWriter.supportedImageFormats()]
    if sys.platform != "linux":
        import_module("prism")


def reach_the_system() -> None:
    """Load what reads gamepads, finds tables nearby and keeps the screen awake."""
    import sdl2
    import wakepy
    import zeroconf

    assert sdl2.SDL_GetPlatform()
    assert wakepy.keep.presenting(on_fail="pass")
    assert zeroconf.ServiceInfo("_a._tcp.local.", "b._a._tcp.local.").dns_pointer()
    if sys.platform == "linux":
        import_module("wakepy.dbus_adapters.jeepney")


def main() -> None:
    """Raise what the first failure raises, or print the names of the games."""
    from qtcards.registry import GAMES

    for module in sys.stdin.read().split():
        import_module(module)
    for trial in (encrypt, read_pictures, hear_and_speak, reach_the_system):
        trial()
    print(*GAMES)
