// What this browser remembers. A private window may refuse storage; it then lasts until a reload.

/**
 * @typedef {object} Stored
 * @property {string} token
 * @property {string} code
 * @property {string} name
 * @property {string} gender
 * @property {string} face
 * @property {{aids: Record<string, unknown>, presenter?: Wire.Kept}} unworn
 * @property {boolean} watch
 * @property {boolean} seated
 * @property {number | null} seen
 * @property {Wire.Kept} presenter
 * @property {Record<string, string | number | boolean>} preferences
 */

const NAME = "qtcards";

/** @returns {Partial<Stored>} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(NAME) ?? "{}") };
  } catch {
    return {};
  }
}

export const kept = read();

/** @param {Partial<Stored>} changes */
export function keep(changes) {
  Object.assign(kept, changes, { v: 1 });
  try {
    localStorage.setItem(NAME, JSON.stringify(kept));
  } catch {
    // It is still in `kept`.
  }
}
