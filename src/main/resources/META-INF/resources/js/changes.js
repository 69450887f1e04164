// What a ruling did to the sheets and the world, in words.
import { label, plain } from "./words.js";

/** @param {Ruling} ruling @returns {string[]} */
export function whatChanged({ changes = [], began = [], ended = [] }) {
  /** @type {Map<string, string[]>} */
  const bySheet = new Map();
  for (const change of changes) {
    const key = JSON.stringify([change.seat, change.on]);
    bySheet.set(key, [...(bySheet.get(key) ?? []), changed(change)].filter(Boolean));
  }
  const effects = (/** @type {NonNullable<Ruling["began"]>} */ all) =>
    all.map(
      ({ effect, on, kind, hidden }) =>
        `${effect} on ${on || "this place"}${kind ? ` (${kind})` : ""}${hidden ? " (hidden)" : ""}`,
    );
  return [
    ...[...bySheet].map(([key, told]) => line(JSON.parse(key)[1], told)),
    line("Begins", effects(began)),
    line("Ends", effects(ended)),
  ].filter(Boolean);
}

/** @param {string} heading @param {string[]} items */
const line = (heading, items) => (items.length > 0 ? `${heading}: ${items.join("; ")}` : "");

/** Of a list it tells only what came and went. @param {NonNullable<Ruling["changes"]>[number]} change */
function changed({ field, from, to }) {
  const [whole, ...parts] = field.split(".");
  const name = label(whole).toLowerCase() + (parts.length > 0 ? ` (${parts.join(".")})` : "");
  if (typeof to === "boolean") return `${to ? "now" : "no longer"} ${name}`;
  if (!Array.isArray(from) && !Array.isArray(to)) return `${name} ${plain(from) || "none"} → ${plain(to) || "none"}`;
  const items = [...onlyIn(to, from).map((item) => `+ ${item}`), ...onlyIn(from, to).map((item) => `− ${item}`)];
  return items.length > 0 ? `${name} ${items.join(", ")}` : "";
}

/** @param {unknown} list @param {unknown} other */
function onlyIn(list, other) {
  const names = Array.isArray(list) ? list.map(plain) : [];
  for (const name of Array.isArray(other) ? other.map(plain) : []) {
    if (names.includes(name)) names.splice(names.indexOf(name), 1);
  }
  return names;
}
