// Prints the oldest browsers that have all that the scripts and styles in this folder use, by MDN's data.

const { readdirSync, readFileSync } = require("node:fs");
const data = require("@mdn/browser-compat-data");
const ts = require("typescript");

const BROWSERS = {
  Chrome: ["chrome", "chrome_android"],
  Edge: ["edge"],
  Firefox: ["firefox", "firefox_android"],
  Safari: ["safari", "safari_ios"],
  "Samsung Internet": ["samsunginternet_android"],
};
// The page asks for these before it uses them, or only looks a little plainer without them.
const OPTIONAL = new RegExp([
  "WakeLock|wakeLock|vibrate|[uU]serActivation|[sS]peechSynthesis",
  "auto-phrase|scrollbar-|overscroll-behavior|forced-color|-webkit-|user-select|cursor",
].join("|"));
// MDN lists the members of a mixin under each interface that has them.
const MIXED_INTO = ["Element", "HTMLElement", "Document", "Navigator", "Window", "Response"];

const filesOf = (ending) => readdirSync(".").filter((name) => name.endsWith(ending));
const entryOf = (path) => path.split(".").reduce((parent, key) => parent?.[key], data)?.__compat;

function* scriptFeatures() {
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(filesOf(".js"), options);
  const checker = program.getTypeChecker();
  const nodes = program.getRootFileNames().map((name) => program.getSourceFile(name));
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void nodes.push(child));
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      yield "javascript.regular_expressions.lookbehind_assertion";
    }
    const declared = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) continue;
    const owner = declared.parent.name?.text?.replace(/^Readonly|Constructor$/, "");
    const owners = owner ? [owner, ...(data.api[owner] ? [] : MIXED_INTO)] : ["Window"];
    const names = [...owners.map((each) => `${each}.${node.text}`), ...(owner ? [] : [node.text])];
    yield names.flatMap((name) => [`javascript.builtins.${name}`, `api.${name}`]).find(entryOf);
  }
}

function* styleFeatures() {
  const styles = filesOf(".css").map((name) => readFileSync(name, "utf-8")).join("").replace(/\/\*.*?\*\//gs, "");
  const each = (pattern) => [...styles.matchAll(pattern)].map((found) => found.slice(1));
  for (const [name] of each(/@([a-z-]+)/g)) yield `css.at-rules.${name}`;
  for (const [name] of each(/:([a-z-]+)/g)) yield `css.selectors.${name}`;
  for (const [name] of each(/([a-z-]+)\(/g)) yield* ["", "color.", "gradient."].map((kind) => `css.types.${kind}${name}`);
  for (const [name, value] of each(/[{;]\s*([a-z-]+): ([^;}]+)/g)) {
    yield `css.properties.${name}`;
    yield* value.split(" ").map((word) => `css.properties.${name}.${word}`);
  }
  if (/\dcq/.test(styles)) yield "css.types.length.container_query_length_units";
  if (/\ddv/.test(styles)) yield "css.types.length.viewport_percentage_units_dynamic";
}

// The first version that has a feature under its standard name, with no flag.
function since(support) {
  const plain = [support].flat().filter((each) => !(each.flags || each.prefix || each.alternative_name));
  return Math.min(...plain.map((each) => parseFloat(String(each.version_added).replace("≤", "")) || Infinity));
}

const features = [...new Set([...scriptFeatures(), ...styleFeatures()])]
  .filter((feature) => feature && entryOf(feature) && !OPTIONAL.test(feature));
const oldest = Object.entries(BROWSERS).map(([name, kinds]) => {
  const needs = features.map((feature) => [Math.max(...kinds.map((kind) => since(entryOf(feature).support[kind]))), feature]);
  const [version, feature] = needs.reduce((most, need) => (need[0] > most[0] ? need : most));
  return [name, { version: String(version), feature }];
});
console.log(JSON.stringify(Object.fromEntries(oldest)));
