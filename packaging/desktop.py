"""The files that a Linux desktop knows QtCards by, in every language of the catalogs."""

import gzip
from collections.abc import Iterator
from xml.sax.saxutils import escape

from qtcards import __version__
from qtcards.art.marks import icon_svg
from qtcards.bundled import APP_ID
from qtcards.cli.commands import all_commands, sections
from qtcards.net.far.invitation import SCHEME
from qtcards.words import about, translator

SAVE_TYPE = "application/x-qtcards-hitotsu"
DECK_TYPE = "application/x-qtcards-deck"
RELEASED = "2026-12-25"


def files() -> dict[str, bytes]:
    """Map each path under `/usr/share` to its content."""
    made = {
        f"applications/{APP_ID}.desktop": entry().encode(),
        f"applications/{APP_ID}.Invitation.desktop": link_entry().encode(),
        f"metainfo/{APP_ID}.metainfo.xml": metainfo().encode(),
        f"mime/packages/{APP_ID}.xml": file_type().encode(),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": icon_svg().encode(),
    }
    for language in translator.languages():
        folder = "man" if language == translator.SOURCE_LANGUAGE else f"man/{language}"
        with translator.speaking(language):
            made[f"{folder}/man6/qtcards.6.gz"] = gzip.compress(manual().encode(), mtime=0)
    return made


def entry() -> str:
    """Write the desktop entry."""
    lines = ["[Desktop Entry]", "Type=Application", "Name=QtCards", "Exec=qtcards %f"]
    lines += [f"Icon={APP_ID}", "Categories=Game;CardGame;", f"MimeType={SAVE_TYPE};{DECK_TYPE};"]
    for key, name in {"GenericName": "kind", "Comment": "summary", "Keywords": "keywords"}.items():
        lines += [f"{key}{language and f'[{language}]'}={text}" for language, text in _each(name)]
    return "\n".join([*lines, "StartupWMClass=QtCards", ""])


def link_entry() -> str:
    """Write the hidden entry that opens an invitation when it is clicked."""
    lines = ["[Desktop Entry]", "Type=Application", "Name=QtCards", "Exec=qtcards join -- %u"]
    lines += [f"Icon={APP_ID}", "NoDisplay=true", f"MimeType=x-scheme-handler/{SCHEME};", ""]
    return "\n".join(lines)


def metainfo() -> str:
    """Write the AppStream data."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{APP_ID}</id>
  <name>QtCards</name>
  {_tags("summary", "summary")}
  <description>{_tags("p", "description")}</description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">{APP_ID}.desktop</launchable>
  <provides>
    <binary>qtcards</binary><mediatype>{SAVE_TYPE}</mediatype><mediatype>{DECK_TYPE}</mediatype>
  </provides>
  <supports><control>keyboard</control><control>pointing</control></supports>
  <content_rating type="oars-1.1"/>
  <releases><release version="{__version__}" date="{RELEASED}"/></releases>
</component>
"""


def file_type() -> str:
    """Describe a save and a deck to the file manager."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{SAVE_TYPE}">
    {_tags("comment", "save")}
    <sub-class-of type="application/json"/>
    <icon name="{APP_ID}"/>
    <glob pattern="*.hitotsu"/>
  </mime-type>
  <mime-type type="{DECK_TYPE}">
    {_tags("comment", "deck")}
    <sub-class-of type="application/zip"/>
    <icon name="{APP_ID}"/>
    <glob pattern="*.qtdeck"/>
  </mime-type>
</mime-info>
"""


def manual() -> str:
    """Write the manual page in the language in use."""
    words = about.for_the_desktop()
    lines = [f'.TH QTCARDS 6 {RELEASED} "QtCards {__version__}"', ".SH NAME"]
    lines += [f"qtcards \\- {_roff(words['summary'])}", ".SH QtCards", _roff(words["description"])]
    for heading, entries in sections(all_commands()).items():
        lines.append(f".SH {_roff(heading.rstrip(':：').upper())}")
        for name, purpose in entries.items():
            lines += [".TP", f"\\fB{_roff(name)}\\fR", _roff(purpose)]
    return "\n".join([*lines, ""])


def _each(name: str) -> Iterator[tuple[str, str]]:
    """Yield each language and its text. English comes first, and has no code."""
    for language in dict.fromkeys([translator.SOURCE_LANGUAGE, *translator.languages()]):
        with translator.speaking(language):
            text = " ".join(about.for_the_desktop()[name].split())
        yield "" if language == translator.SOURCE_LANGUAGE else language, text


def _tags(tag: str, name: str) -> str:
    marked = ((language and f' xml:lang="{language}"', text) for language, text in _each(name))
    return "".join(f"<{tag}{mark}>{escape(text)}</{tag}>" for mark, text in marked)


def _roff(text: str) -> str:
    escaped = text.replace("\\", "\\e").replace("-", "\\-")
    return f"\\&{escaped}" if text.startswith((".", "'")) else escaped
