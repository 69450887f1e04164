// The chances of an action, shown before the throw.
import { box, fill, fold, h, hint } from "./dom.js";
import { settled } from "./feedback.js";
import { label, percent } from "./words.js";

/** @param {Odds} odds @returns {[heading: string, chances: Record<string, number>][]} */
export function sections(odds) {
  /** @param {Record<string, Record<string, number>>} groups @param {string} heading @returns {[string, Record<string, number>][]} */
  const each = (groups, heading) =>
    Object.entries(groups).map(([name, chances]) => [
      `${heading} ${label(name.replace(".", " ")).toLowerCase()}`,
      chances,
    ]);
  return [
    ["Outcomes and tags", { ...odds.outcomes, ...odds.tags }],
    ...each(
      Object.fromEntries(
        (odds.others ?? [])
          .map((chances, index) => [`other ${index + 1}`, chances])
          .filter(([, chances]) => Object.keys(chances).length > 0),
      ),
      "Outcomes for",
    ),
    ...each(odds.rows, "Rows of"),
    ...each(odds.changes, "Change of"),
  ];
}

/** Stands with all odds that were sampled. @param {Odds} odds */
export const estimateNote = ({ estimate }) =>
  estimate && hint(`Estimated from ${estimate.samples} samples: each chance may be off by ${percent(estimate.error)}.`);

/** JavaScript puts names that are plain numbers first, so rows such as 2-3 need sorting again. @param {string[]} names */
export const inOrder = (names) => names.toSorted((one, other) => parseInt(one) - parseInt(other) || 0);

/** @param {Odds} odds @param {System["dangers"]} dangers */
function oddsView(odds, dangers) {
  if (odds.refusal) return h("p", { class: "problem" }, odds.refusal);
  const outcomes = Object.entries(odds.outcomes).toReversed();
  const bar = box(
    "bar",
    outcomes.map(([name, chance]) => {
      const part = h("span", { "data-tone": name });
      part.style.flex = String(chance);
      return part;
    }),
  );
  const about = odds.estimate ? "about " : "";
  return [
    bar,
    box(
      "row legend",
      outcomes.map(([name, chance]) => h("span", { "data-tone": name }, `${label(name)} ${about}${percent(chance)}`)),
    ),
    box(
      "row",
      Object.entries(dangers).map(([tag, name]) =>
        h(
          "span",
          { class: odds.tags[tag] ? "chip danger" : "chip soft" },
          `${name}: ${odds.tags[tag] ? about + percent(odds.tags[tag]) : about ? "in no sample" : "no risk"}`,
        ),
      ),
    ),
    estimateNote(odds),
    fold("All the odds", () =>
      sections(odds).map(([heading, chances]) =>
        h(
          "table",
          {},
          h("thead", {}, h("tr", {}, h("th", { colspan: 2 }, heading))),
          h(
            "tbody",
            {},
            inOrder(Object.keys(chances)).map((name) =>
              h("tr", {}, h("th", { scope: "row" }, name), h("td", { class: "number" }, percent(chances[name]))),
            ),
          ),
        ),
      ),
    ),
  ];
}

/** @param {System["dangers"]} dangers @param {() => Promise<Odds>} ask */
export function liveOdds(dangers, ask) {
  const element = h("section", { class: "stack", "aria-label": "Odds" });
  const refresh = settled(200, () =>
    ask().then(
      (odds) => fill(element, oddsView(odds, dangers)),
      (/** @type {Error} */ error) => fill(element, hint(`No odds yet: ${error.message}`)),
    ),
  );
  refresh();
  return { element, refresh };
}
