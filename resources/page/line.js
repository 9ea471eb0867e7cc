// The connection to the host. It finds out when it is dead, and then dials again.

import { Channel } from "./channel.js";

const QUIET_MS = 3000; // of silence, before a ping
const ANSWER_MS = 4000; // to wait for any answer
const PICTURE_MS = 60000; // to wait for the next of the host's pictures, on a slow line
const RETRY_MS = 1000;

export class Line {
  /**
   * `greeting` makes the first message. `onCut` is called each time that the line fails.
   * @param {{greeting: () => Wire.Join, onMessage: (message: Wire.ToPage) => void, onCut: () => void}} owner
   */
  constructor({ greeting, onMessage, onCut }) {
    this.greeting = greeting;
    this.onMessage = onMessage;
    this.onCut = onCut;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.channel = new Channel();
    this.timer = 0;
    this.waiting = false;
    // A locked phone may wake with a line that is dead.
    document.addEventListener("visibilitychange", () => this.ping());
  }

  connect() {
    this.hangUp();
    this.socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    this.socket.binaryType = "arraybuffer";
    this.channel = new Channel();
    this.socket.onopen = () => this.socket?.send(this.channel.hello());
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = () => this.fail();
    this.after(2 * ANSWER_MS, () => this.fail());
  }

  /** @param {string | ArrayBuffer} data */
  receive(data) {
    let message = null;
    try {
      if (data instanceof ArrayBuffer) message = this.channel.decrypt(data);
      else if (this.channel.started) throw new Error("The message is not encrypted.");
      else this.channel.start(data);
    } catch {
      return this.fail();
    }
    this.waiting = message?.type === "attached" || message?.type === "attachment";
    if (this.waiting) this.after(PICTURE_MS, () => this.fail());
    else this.after(QUIET_MS, () => this.ping());
    if (message) this.onMessage(message);
    else this.send(this.greeting());
  }

  /**
   * Tells whether the message could be sent.
   * @param {Wire.FromGuest} message
   */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN || !this.channel.started) return false;
    this.socket.send(this.channel.encrypt(message));
    this.expectAnswer();
    return true;
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.waiting = false;
  }

  ping() {
    this.send({ type: "ping" });
  }

  expectAnswer() {
    if (!this.waiting) this.after(ANSWER_MS, () => this.fail());
    this.waiting = true;
  }

  fail() {
    this.hangUp();
    this.after(RETRY_MS, () => this.connect());
    this.onCut();
  }

  /** @param {number} delay @param {() => void} action */
  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
