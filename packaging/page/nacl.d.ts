// The part of TweetNaCl.js that the page uses.
declare const nacl: {
  box: {
    nonceLength: number;
    keyPair(): { publicKey: Uint8Array; secretKey: Uint8Array };
    before(publicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
    after(message: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array;
    open: { after(box: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array | null };
  };
};
