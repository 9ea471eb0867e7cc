// Loads the page again if a script or a style did not arrive. The browser keeps those that did.

addEventListener("error", ({ target }) => {
  const lost = target instanceof Element && target.matches("script, link[rel=stylesheet]");
  if (lost) setTimeout(() => location.reload(), 2000);
}, true);
