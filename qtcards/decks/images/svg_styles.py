"""Rewrites the CSS that resvg does not know, such as `var()` and `oklch()`, as plain values."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, Final, TypeAlias
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2
from coloraide import Color

Token: TypeAlias = Any
Style: TypeAlias = Mapping[str, str]

_COLOURS: Final = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
_SCHEME: Final = "color-scheme"
_OUR_MEDIA: Final = {"all", "screen", "(prefers-color-scheme:light)"}
_LINKS: Final = ("href", "{http://www.w3.org/1999/xlink}href")
_LONGEST: Final = 10_000  # characters of a value, which variables can double again and again


class _InvalidError(ValueError):
    """A value has no meaning, so that a browser would ignore it."""


def flattened(text: str) -> str:
    """Return an SVG in which each element states its own style, as it looks on a light page."""
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError:
        return text  # resvg says what is wrong with it.
    return ElementTree.tostring(_Drawing(root).flattened(), encoding="unicode")


class _Drawing:
    def __init__(self, root: Element) -> None:
        self._root, self._styles = root, _cascade(root)
        self._by_id = {f"#{each.get('id')}": each for each in root.iter()}
        self._copies = Element(root.tag.removesuffix(_name(root)) + "defs")
        self._numbers = count()

    def flattened(self) -> Element:
        root = self._element(self._root, {})
        root.append(self._copies)
        return root

    def _element(self, source: Element, inherited: Style) -> Element:
        style = self._styles[source]
        own = {name: value for name, value in style.items() if name[:2] == "--" or name == _SCHEME}
        variables = (
            {**inherited, **dict(_resolved(own, {**inherited, **own}))} if own else inherited
        )
        element = Element(source.tag, dict(_resolved(source.attrib, variables)))
        plain = _resolved({name: style[name] for name in style if name not in own}, variables)
        element.set("style", ";".join(f"{name}:{value}" for name, value in plain))
        element.text, element.tail = source.text, source.tail
        element.extend([self._element(one, variables) for one in source if _name(one) != "style"])
        # What a <use> shows takes its variables from there, so each gets a copy of its own.
        for link in _LINKS if variables and _name(source) == "use" else ():
            if (target := self._by_id.get(source.get(link, ""))) is not None:
                self._copies.append(copy := self._element(target, variables))
                copy.set("id", f"qtcards-copy-{next(self._numbers)}")
                element.set(link, f"#{copy.get('id')}")
        return element


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _cascade(root: Element) -> dict[Element, Style]:
    """Find the declarations that win for each element."""
    matcher = cssselect2.Matcher()
    for sheet in (each.text or "" for each in root.iter() if _name(each) == "style"):
        for rule in _rules(tinycss2.parse_stylesheet(sheet)):
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(rule.content))
    styles: dict[Element, Style] = {}
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [one for *_, pseudo, block in matcher.match(each) if not pseudo for one in block]
        found += _declarations(each.etree_element.get("style", ""))
        styles[each.etree_element] = {
            one.name if one.name[:2] == "--" else one.lower_name: _text(one.value)
            for one in sorted(found, key=lambda one: one.important)
        }
    return styles


def _rules(nodes: Iterable[Token]) -> Iterator[Token]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content and _applies(node):
            yield from _rules(tinycss2.parse_rule_list(node.content))


def _applies(rule: Token) -> bool:
    condition = _text(rule.prelude).lower().replace(" ", "")
    if rule.lower_at_keyword == "media":
        return any({*each.split("and")} <= _OUR_MEDIA for each in condition.split(","))
    return rule.lower_at_keyword in ("supports", "layer") and not condition.startswith("not(")


def _declarations(block: str | list[Token]) -> list[Token]:
    return [each for each in tinycss2.parse_blocks_contents(block) if each.type == "declaration"]


def _resolved(values: Style, variables: Style) -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        with suppress(ValueError):
            is_css = "(" in value and name not in (*_LINKS, "style")
            yield name, _value(_tokens(value), variables) if is_css else value


def _value(tokens: Iterable[Token], variables: Style) -> str:
    parts = (_call(t, variables) if t.type == "function" else t.serialize() for t in tokens)
    if len(value := "".join(parts).strip()) > _LONGEST:
        raise _InvalidError
    return value


def _call(function: Token, variables: Style) -> str:
    """Work out a function. Raises `ValueError`."""
    name, tokens = function.lower_name, function.arguments
    comma = next((at for at, token in enumerate(tokens) if token == ","), len(tokens))
    first, rest = tokens[:comma], tokens[comma + 1 :]
    if name == "var":
        others = dict(variables)  # without this one, which may refer to itself
        if (value := others.pop(_text(first), None)) is None and not rest:
            raise _InvalidError
        return _value(rest if value is None else _tokens(value), others)
    if name == "light-dark":
        schemes = variables.get(_SCHEME, "").split()
        return _value(rest if "dark" in schemes and "light" not in schemes else first, variables)
    arguments = _value(tokens, variables)
    if name == "color-mix":
        return _hex(_mixed(arguments))
    call = f"{function.name}({arguments})"
    return _hex(Color(call)) if name in _COLOURS else call


def _mixed(arguments: str) -> Color:
    """Work out the likes of `in oklab, #f00 40%, white`."""
    method, *parts = (each.split() for each in arguments.split(","))
    one, other = (next((word for word in part if word[-1] != "%"), "") for part in parts)
    shares = [next((float(w[:-1]) / 100 for w in part if w[-1] == "%"), None) for part in parts]
    first = 1 - (0.5 if shares[1] is None else shares[1]) if shares[0] is None else shares[0]
    second = 1 - first if shares[1] is None else shares[1]
    if len(method) < 2 or first + second <= 0:
        raise _InvalidError
    mixed = Color(one).mix(other, second / (first + second), space=method[1])
    return mixed.set("alpha", mixed.alpha() * min(1, first + second))


def _hex(colour: Color) -> str:
    return colour.convert("srgb").to_string(hex=True, fit="clip")


def _tokens(value: str) -> list[Token]:
    return list(tinycss2.parse_component_value_list(value, skip_comments=True))


def _text(tokens: Iterable[Token]) -> str:
    return str(tinycss2.serialize(each for each in tokens if each.type != "comment")).strip()
