// Merges two sets of rules that began as one, and asks about each part that both have changed.
import { box, h, hint } from "../dom.js";
import { dialog } from "../feedback.js";
import { differingFiles, overlaid, withOnly } from "./kept-draft.js";
import { partsOf } from "./store.js";

/**
 * Gives nothing if the user cancels.
 * @param {Rulebook} book @param {{base: Parts, mine: Parts, theirs: Parts}} sides
 * @param {{title: string, other: string}} [asking] without it, this side wins each clash
 * @returns {Promise<Parts | undefined>}
 */
export async function merge(book, { base, mine, theirs }, asking) {
  const paths = differingFiles(base, theirs);
  const sent = { base: withOnly(base, paths), mine: withOnly(mine, paths), theirs: withOnly(theirs, paths) };
  /** @param {string[]} theirsFor @returns {Promise<Merge>} */
  const ask = (theirsFor) => book.api.send("POST", "/merge", { ...sent, theirsFor });
  let result = await ask([]);
  if (asking && result.clashes.length > 0) {
    const taken = await choose(result.clashes, asking);
    if (!taken) return undefined;
    result = await ask(taken);
  }
  const merged = withOnly(partsOf(result.merged), paths);
  return { ...merged, files: overlaid(mine.files, merged.files) };
}

/** @param {Merge["clashes"]} clashes @param {{title: string, other: string}} asking */
async function choose(clashes, { title, other }) {
  const sides = clashes.map(({ where, mine, theirs }) => {
    const [own, taken] = [true, false].map((checked) => h("input", { type: "radio", name: where, checked }));
    /** @param {HTMLElement} radio @param {string} whose @param {string} text */
    const side = (radio, whose, text) =>
      h("label", { class: "clash" }, radio, h("b", {}, whose), h("pre", {}, text || "(removed)"));
    const legend = h("legend", {}, where.replace(/^(?:charts|lists)\/(.*?)\.[ct]sv/, "$1"));
    return { where, taken, element: h("fieldset", {}, legend, side(own, "Mine", mine), side(taken, other, theirs)) };
  });
  const content = box(
    "stack",
    hint("All else is merged. Choose what stands where both differ."),
    sides.map(({ element }) => element),
  );
  return (await dialog(title, content, ["Keep these", () => {}]))
    ? sides.filter(({ taken }) => taken.checked).map(({ where }) => where)
    : undefined;
}
