// Stands in for the page's line.js, kept.js and art.js in a translator's preview. It shows one stored screen.

const screen = JSON.parse(document.getElementById("stored-screen").textContent);

export const kept = { seated: screen !== null, code: "123456" };

export function keep() {}

export async function loadArt() {}

export class Line {
  constructor({ onMessage }) {
    this.onMessage = onMessage;
  }

  connect() {
    if (screen) this.onMessage(screen);
  }

  send() {
    return true;
  }

  hangUp() {}
}
