// The odds before and after the draft, as paired bars and a table of what moves.
import { box, fill, fold, h, hint, labelled, select } from "../dom.js";
import { estimateNote, inOrder, sections } from "../odds.js";
import { percent, same } from "../words.js";
import { plot } from "./plot.js";

/** The odds of one request without and with the draft. @param {Draft} draft @param {Rulebook} book @param {string} action @param {Fields} request @returns {Promise<Comparison>} */
export async function compare(draft, book, action, request) {
  const path = `/actions/${action}`;
  if (book !== draft.inForce && draft.inForce?.actions.some(({ id }) => id === action))
    return book.api.send("POST", `${path}/compare`, { request });
  /** @type {Odds} */
  const odds = await book.api.send("POST", `${path}/odds`, request);
  return { before: odds, after: odds, examples: [] };
}

/** @param {string[][]} moved */
const movedTable = (moved) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td", {}),
        ["Before", "After"].map((side) => h("th", { class: "number" }, side)),
      ),
    ),
    h(
      "tbody",
      {},
      moved.map(([name, ...chances]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, name),
          chances.map((chance) => h("td", { class: "number" }, chance)),
        ),
      ),
    ),
  );

/** @param {Comparison["examples"][0]} example */
const exampleView = ({ rolls, before, after }) =>
  box(
    "draw",
    hint(
      Object.entries(rolls)
        .map(([name, faces]) => `${name} ${faces.join(", ")}`)
        .join("; "),
    ),
    hint(`Before: ${before.summary}`),
    `After: ${after.summary}`,
  );

export function comparisonView() {
  const element = box("stack");
  let plotted = "";

  /** @param {Comparison} comparison @param {boolean} changed */
  async function draw(comparison, changed) {
    const [before, after] = [comparison.before, comparison.after].map((odds) => Object.fromEntries(sections(odds)));
    const headings = Object.keys({ ...before, ...after });
    const heading = headings.includes(plotted)
      ? plotted
      : (headings.find((name) => !same(before[name], after[name])) ?? headings[0]);
    const names = inOrder(Object.keys({ ...before[heading], ...after[heading] }));
    const series = [before, after].map((side) => names.map((name) => side[heading]?.[name] ?? 0));
    const moved = names
      .map((name, index) => [name, percent(series[0][index]), percent(series[1][index])])
      .filter(([, one, other]) => one !== other);
    const canvas = h("div", {
      class: "plot",
      role: "img",
      "aria-label": `${heading}, before and after. The table below lists what differs.`,
    });
    const pick = (/** @type {string} */ name) => {
      plotted = name;
      void draw(comparison, changed);
    };
    fill(
      element,
      labelled(
        "Plot",
        select(
          headings.map((name) => [name, name]),
          heading,
          pick,
        ),
      ),
      canvas,
      estimateNote(comparison.after),
      moved.length > 0
        ? movedTable(moved)
        : hint(
            changed
              ? "The change does not move these odds."
              : "Change something, and the odds after it appear beside these.",
          ),
      comparison.examples.length > 0 &&
        fold("Rolls that are ruled differently", () => comparison.examples.map(exampleView)),
    );
    await plot(canvas, names, series);
  }

  return { element, draw };
}
