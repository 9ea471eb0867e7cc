// This browser's own settings. The host has written their fields, each with its default.

import { byId, find } from "./dom.js";
import { keep, kept } from "./kept.js";

const fields = [...byId("settings").querySelectorAll("input")];

/** @param {string} name */
const ticked = (name) => fields.find((field) => field.name === name && field.checked);
/** @param {string} name */
const chosen = (name) => ticked(name)?.value ?? "";
/** @param {string} name */
export const isOn = (name) => Boolean(ticked(name));

function apply() {
  const root = document.documentElement;
  root.dataset.theme = chosen("theme");
  root.dataset.singleKeys = String(isOn("single_keys"));
  root.style.setProperty("--scale", `${chosen("scale")}%`);
  // The host writes the page in one language, so another one needs it anew.
  const [address, language] = [new URL(location.href), chosen("language")];
  if (language !== (address.searchParams.get("language") ?? "")) {
    address.search = language && String(new URLSearchParams({ language }));
    location.replace(address);
  }
}

/** @type {Record<string, string | boolean | null>} */
const wanted = { language: new URLSearchParams(location.search).get("language"), ...kept.preferences };
for (const field of fields) {
  const stored = wanted[field.name];
  if (field.type === "checkbox") field.checked = Boolean(stored ?? field.checked);
  else if (field.value === stored) field.checked = true;
  field.onchange = () => {
    const value = field.type === "checkbox" ? field.checked : field.value;
    keep({ preferences: { ...kept.preferences, [field.name]: value } });
    apply();
  };
}
find("label:has([name=buzz])", HTMLElement).hidden = !navigator.vibrate;
apply();
