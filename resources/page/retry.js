// Loads the page again if a script or a style did not arrive. The browser keeps those that did.

addEventListener("error", ({ target }) => {
  if (target.matches?.("script, link[rel=stylesheet]")) setTimeout(() => location.reload(), 2000);
}, true);
