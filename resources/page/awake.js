// Keeps the screen on while the guest is at a table. Browsers allow that only over https, or on the host itself.

import { byId, given } from "./dom.js";

/** @type {Promise<WakeLockSentinel | void> | null} */
let lock = null;

// A browser takes the lock away from a hidden page, and may refuse it, as to save the battery.
function follow() {
  if (given.stage !== "joining" && !document.hidden) {
    lock ??= navigator.wakeLock.request("screen").catch(() => void (lock = null));
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

if (navigator.wakeLock) {
  byId("may-sleep").hidden = true;
  new MutationObserver(follow).observe(document.body, { attributeFilter: ["data-stage"] });
  document.addEventListener("visibilitychange", follow);
}
