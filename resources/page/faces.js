// The host's profiles, if it offers them. They are kept only in memory.

import { fromBase64 } from "./channel.js";
import { byId, given, make, portrait } from "./dom.js";
import { keep, kept } from "./kept.js";
import { allAids, prefer } from "./preferences.js";

const [form, list] = [byId("joining"), byId("faces")];
/** @type {string[]} */
let urls = [];

// Whether the form asks for a face, and not for a name.
export const asksForFace = () => form.dataset.asks !== "name";

/** @param {"code" | "face" | "name"} what */
export function askFor(what) {
  form.dataset.asks = given.offersFaces ? what : "name";
  if (what === "face") return;
  list.replaceChildren();
  urls.forEach((url) => URL.revokeObjectURL(url));
  urls = [];
}

/**
 * Shows a button for each, which submits the form. Returns the one to put focus on.
 * @param {Wire.OfferedFace[]} faces
 */
export function showFaces(faces) {
  askFor("code");
  const buttons = faces.map(buttonFor);
  list.replaceChildren(...buttons);
  askFor("face");
  const free = buttons.filter((each) => !each.hasAttribute("aria-disabled"));
  return free[0] ?? byId("other-name");
}

/** @param {Wire.OfferedFace} face */
function buttonFor({ id, name, animal, photo, taken }) {
  const button = make("button", "", photo ? photoOf(photo) : portrait(animal), make("span", "", name));
  button.dataset.face = id;
  if (taken) {
    button.append(make("small", "", ` ${given.faceInUse}`));
    button.setAttribute("aria-disabled", "true");
  }
  return button;
}

/** @param {string} photo */
function photoOf(photo) {
  const src = URL.createObjectURL(new Blob([fromBase64(photo)], { type: "image/webp" }));
  urls.push(src);
  return Object.assign(new Image(), { src, alt: "", className: "portrait" });
}

/**
 * Notes which face is asked for, if any. Whoever types a name gets the browser's own aids back.
 * @param {string | undefined} face
 */
export function wear(face) {
  const { unworn } = kept;
  if (face) keep({ unworn: unworn ?? { aids: allAids(), presenter: kept.presenter } });
  keep({ face });
  if (face !== undefined || !unworn) return;
  // Another language loads the page anew, which then goes on joining.
  keep({ unworn: undefined, presenter: unworn.presenter, seated: true });
  prefer(unworn.aids);
}
