// What this browser remembers. A private window may refuse storage; it then lasts until a reload.

const NAME = "qtcards";

function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(NAME)) };
  } catch {
    return {};
  }
}

export const kept = read();

export function keep(changes) {
  Object.assign(kept, changes, { v: 1 });
  try {
    localStorage.setItem(NAME, JSON.stringify(kept));
  } catch {}
}
