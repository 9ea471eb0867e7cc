// This browser's own settings. The host has written their fields, each with its default.

import { byId } from "./dom.js";
import { keep, kept } from "./kept.js";

const fields = [...byId("settings").querySelectorAll("input")];

export function preference(name) {
  const own = fields.filter((field) => field.name === name);
  return own[0].type === "checkbox" ? own[0].checked : own.find((field) => field.checked).value;
}

function apply() {
  const root = document.documentElement;
  root.dataset.theme = preference("theme");
  root.dataset.singleKeys = preference("single_keys");
  root.style.setProperty("--scale", `${preference("scale")}%`);
  // The host writes the page in one language, so another one needs it anew.
  const [address, language] = [new URL(location), preference("language")];
  if (language !== (address.searchParams.get("language") ?? "")) {
    address.search = language && new URLSearchParams({ language });
    location.replace(address);
  }
}

const wanted = { language: new URLSearchParams(location.search).get("language"), ...kept.preferences };
for (const field of fields) {
  const stored = wanted[field.name];
  if (field.type === "checkbox") field.checked = stored ?? field.checked;
  else if (field.value === stored) field.checked = true;
}
fields.find((field) => field.name === "buzz").parentElement.hidden = !navigator.vibrate;
byId("settings").addEventListener("change", ({ target: { name } }) => {
  keep({ preferences: { ...kept.preferences, [name]: preference(name) } });
  apply();
});
apply();
