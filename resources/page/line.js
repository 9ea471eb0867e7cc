// The connection to the host. It finds out when it is dead, and then dials again.

import { Channel } from "./channel.js";

const QUIET_MS = 3000; // of silence, before a ping
const ANSWER_MS = 4000; // to wait for any answer
const PICTURE_MS = 60000; // to wait for the next of the host's pictures, on a slow line
const RETRY_MS = 1000;

export class Line {
  // `greeting` makes the first message. `onCut` is called each time that the line fails.
  constructor({ greeting, onMessage, onCut }) {
    Object.assign(this, { greeting, onMessage, onCut, socket: null, channel: null, timer: 0, waiting: false });
    // A locked phone may wake with a line that is dead.
    document.addEventListener("visibilitychange", () => this.ping());
  }

  connect() {
    this.hangUp();
    this.socket = new WebSocket(new URL(".", location).href.replace(/^http/, "ws"));
    this.socket.binaryType = "arraybuffer";
    this.channel = new Channel();
    this.socket.onopen = () => this.socket.send(this.channel.hello());
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = () => this.fail();
    this.after(2 * ANSWER_MS, () => this.fail());
  }

  receive(data) {
    let message = null;
    try {
      if (this.channel.shared) message = this.channel.decrypt(data);
      else this.channel.start(data);
    } catch {
      return this.fail();
    }
    this.waiting = ["attached", "attachment"].includes(message?.type);
    if (this.waiting) this.after(PICTURE_MS, () => this.fail());
    else this.after(QUIET_MS, () => this.ping());
    if (message) this.onMessage(message);
    else this.send(this.greeting());
  }

  // Tells whether the message could be sent.
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN || !this.channel.shared) return false;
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

  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
