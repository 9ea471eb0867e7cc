// Keys, by the names that the window has for them.

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", Escape: "Esc", "、": ",", "。": "." };
/** @type {Record<string, string>} */
const SWITCH_NAMES = {
  Enter: "Return", ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down",
  PageUp: "PgUp", PageDown: "PgDown", Delete: "Del", Insert: "Ins",
};

/**
 * On a layout without Latin letters, its place counts.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, shiftKey }) {
  const [, place] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  const name = KEY_NAMES[key] ?? (/^[a-z\d,.]$/i.test(key) ? key.toUpperCase() : (place ?? key));
  return shiftKey && /^[A-Z]$/.test(name) ? `Shift+${name}` : name;
}

/**
 * Names a key as the setting of a switch has it.
 * @param {KeyboardEvent} event
 */
export function switchName(event) {
  return `key:${SWITCH_NAMES[event.key] ?? keyName(event).replace("Shift+", "")}`;
}
