// The page's end of the encryption that docs/protocol.md describes, by TweetNaCl.

import "./nacl.js";

const { box } = nacl;
const BLOCK = 256;

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export class Channel {
  constructor() {
    this.own = box.keyPair();
    /** @type {Uint8Array} */
    this.shared = new Uint8Array();
    this.salt = new Uint8Array();
    this.sent = 0;
    this.received = 0;
  }

  get started() {
    return this.shared.length > 0;
  }

  hello() {
    return JSON.stringify({ type: "hello", key: toBase64(this.own.publicKey) });
  }

  /**
   * Takes the host's hello. Throws if it is something else.
   * @param {string} text
   */
  start(text) {
    const { key, salt } = JSON.parse(text);
    [this.shared, this.salt] = [box.before(fromBase64(key), this.own.secretKey), fromBase64(salt)];
  }

  /** @param {Wire.FromGuest} message */
  encrypt(message) {
    const text = new TextEncoder().encode(JSON.stringify(message));
    const padded = new Uint8Array(Math.ceil(text.length / BLOCK) * BLOCK).fill(" ".charCodeAt(0));
    padded.set(text);
    return box.after(padded, this.nonce(2 * this.sent++), this.shared);
  }

  /**
   * Throws if the message was altered on its way.
   * @param {ArrayBuffer} data
   * @returns {Wire.ToPage}
   */
  decrypt(data) {
    const text = box.open.after(new Uint8Array(data), this.nonce(2 * this.received++ + 1), this.shared);
    if (!text) throw new Error("The message is not the host's.");
    return JSON.parse(new TextDecoder().decode(text));
  }

  /** @param {number} number */
  nonce(number) {
    const nonce = new Uint8Array(box.nonceLength);
    nonce.set(this.salt);
    new DataView(nonce.buffer).setUint32(nonce.length - 4, number);
    return nonce;
  }
}
