// Editing a sheet or the world while play goes on.
import { h } from "../dom.js";
import { dialog, toast } from "../feedback.js";
import { group } from "../form.js";
import { fieldsOf, label, plain, same } from "../words.js";

/** @param {{warnings?: string[]}} saved */
export function warn({ warnings }) {
  if (warnings) toast(warnings.join(" "));
}

/** Saves only what was edited, over what has happened meanwhile. @param {Session} session @param {string} title @param {string} path @param {string} part @param {Schema} schema */
export async function edit({ api, book, refresh }, title, path, part, schema) {
  const inView = Object.entries(schema.properties ?? {})
    .filter(([, field]) => field["x-may-be-unset"] && !field["x-quiet"])
    .map(([name]) => name);
  const formOf = (/** @type {Fields} */ document) => group(schema, document[part], book.context(), { inView });
  const form = formOf(await api.get(path));
  const opened = form.read();
  /** @type {string[]} */
  let shown = [];

  async function save() {
    /** @type {Opened<Fields>} */
    const current = await api.open(path);
    const theirs = formOf(current.value).read();
    /** @type {string[]} */
    const clashes = [];
    const merged = fieldsOf(merge(opened, form.read(), theirs, "", clashes));
    const known = clashes.length === 0 || same(clashes, shown);
    shown = clashes;
    if (!known) throw new Error([...clashes, "Save again to keep yours, or change the field."].join("\n"));
    const changed = Object.keys({ ...theirs, ...merged }).filter((field) => !same(theirs[field], merged[field]));
    if (changed.length > 0)
      warn(await current.save({ [part]: Object.fromEntries(changed.map((field) => [field, merged[field] ?? null])) }));
    void refresh();
  }

  await dialog(title, h("div", { "data-field": part }, form.element), ["Save", save]);
}

/** Where both sides changed one value, mine holds and the clash is listed. @param {unknown} base @param {unknown} mine @param {unknown} theirs @param {string} name @param {string[]} clashes @returns {unknown} */
function merge(base, mine, theirs, name, clashes) {
  if (same(base, mine)) return theirs;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  const sides = [base, mine, theirs];
  if (sides.some(Array.isArray)) {
    const [before, own, other] = sides.map((side) => (Array.isArray(side) ? side : []));
    const removed = without(before, own);
    if (without(removed, other).length === 0) return [...without(other, removed), ...without(own, before)];
  } else if (sides.some((side) => typeof side === "object")) {
    const [before, own, other] = sides.map(fieldsOf);
    return Object.fromEntries(
      Object.keys({ ...other, ...own })
        .map((key) => [key, merge(before[key], own[key], other[key], name ? `${name}, ${key}` : label(key), clashes)])
        .filter(([, value]) => value !== undefined),
    );
  }
  clashes.push(
    `While you edited, ${name} went from ${plain(base) || "nothing"} to ${plain(theirs) || "nothing"}. You wrote ${plain(mine) || "nothing"}.`,
  );
  return mine;
}

/** Each item takes away one that equals it. @param {unknown[]} list @param {unknown[]} items */
const without = (list, items) =>
  items.reduce((/** @type {unknown[]} */ left, item) => {
    const at = left.findIndex((other) => same(other, item));
    return at < 0 ? left : left.toSpliced(at, 1);
  }, list);
