// The chances of an action, shown before the throw.
import { Problem } from "./api.js";
import { box, fill, fold, h, hint } from "./dom.js";
import { report, settled } from "./feedback.js";
import { firstInvalid } from "./field-problems.js";
import { inPlainWords, label, percent } from "./words.js";

/** @param {Odds} odds @param {string[]} [names] those of the others @returns {[heading: string, chances: Record<string, number>, chart?: string][]} */
export function sections(odds, names = []) {
  /** @type {[string, Record<string, number>, string?][]} */
  const all = [["Outcomes and tags", { ...odds.outcomes, ...odds.tags }]];
  odds.others?.forEach((chances, i) => all.push([`Outcomes for ${names[i] || `character ${i + 1}`}`, chances]));
  for (const [chart, chances] of Object.entries(odds.rows))
    all.push([`Rows of ${label(chart).toLowerCase()}`, chances, chart]);
  for (const [path, chances] of Object.entries(odds.changes)) {
    const [, other, field] = /^(?:others\[(\d+)](?:\.sheet)?\.|actor\.|world\.)?(.*)/.exec(path) ?? [];
    const whose = other ? `${names[Number(other)] || `character ${Number(other) + 1}`}'s ` : "";
    all.push([`Change of ${whose}${label(field.replaceAll(".", " ")).toLowerCase()}`, chances]);
  }
  return all.filter(([, chances], index) => index === 0 || Object.keys(chances).length > 0);
}

/** Stands with all odds that were sampled. @param {Odds} odds */
export const estimateNote = ({ estimate }) =>
  estimate && hint(`Estimated from ${estimate.samples} samples: each chance may be off by ${percent(estimate.error)}.`);

/** JavaScript puts names that are plain numbers first, so rows such as 2-3 need sorting again. @param {string[]} names */
export const inOrder = (names) => names.toSorted((one, other) => parseInt(one) - parseInt(other) || 0);

/** A chart's rows are named by their text, once that has been read. @param {Rulebook} book @param {ReturnType<typeof sections>[number]} section */
function chancesTable(book, [heading, chances, chart]) {
  const body = h("tbody");
  const draw = (/** @type {ChartReading["rows"]} */ rows) => {
    const texts = new Map(rows.map(({ row, text }) => [row, `${row}. ${text}`]));
    fill(
      body,
      inOrder(Object.keys(chances)).map((name) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, texts.get(name) ?? (parseInt(name) ? name : label(name))),
          h("td", { class: "number" }, percent(chances[name])),
        ),
      ),
    );
  };
  draw([]);
  if (chart) book.reading(chart).then(({ rows }) => draw(rows), report);
  return h("table", {}, h("thead", {}, h("tr", {}, h("th", { colspan: 2 }, heading))), body);
}

/** @param {Odds} odds @param {Rulebook} book @param {string[]} names */
function oddsView(odds, book, names) {
  if (odds.refusal) return h("p", { class: "problem" }, inPlainWords(odds.refusal));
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
      outcomes.map(([name, chance]) =>
        h(
          "span",
          { "data-tone": name },
          `${name === "awaiting-choice" ? "Needs a choice first" : label(name)} ${about}${percent(chance)}`,
        ),
      ),
    ),
    box(
      "row",
      Object.entries(book.dangers).map(([tag, name]) =>
        h(
          "span",
          { class: odds.tags[tag] ? "chip danger" : "chip soft" },
          `${name}: ${odds.tags[tag] ? about + percent(odds.tags[tag]) : about ? "in no sample" : "no risk"}`,
        ),
      ),
    ),
    estimateNote(odds),
    fold("All the odds", () => sections(odds, names).map((section) => chancesTable(book, section))),
  ];
}

/** The field that only the GM can give, if that is why there are no odds. @param {unknown} error @param {Schema} input */
export function lackingFromGm(error, input) {
  const field = error instanceof Problem ? (error.field?.split(".")[1] ?? "") : "";
  return input.properties?.[field]?.["x-gm"] ? label(field) : undefined;
}

/**
 * Follows a request as it is typed. Odds that are out of date are dimmed until the new ones come.
 * @param {HTMLElement} form
 * @param {() => {book: Rulebook, action: Action, names: string[], ask: () => Promise<Odds>} | undefined} current
 */
export function liveOdds(form, current) {
  const element = h("section", { class: "stack odds", "aria-label": "Odds" });
  const brief = h("small", { "aria-hidden": "true" });
  const ask = settled(150, async () => {
    const request = current();
    if (!request) return [element, brief].forEach((part) => fill(part));
    const { book, action, names } = request;
    const open = element.querySelector("details")?.open;
    try {
      fill(
        element,
        firstInvalid(form)
          ? hint("No odds until the marked field is corrected.")
          : oddsView(await request.ask(), book, names),
      );
    } catch (error) {
      const lacking = lackingFromGm(error, book.part("input", action));
      const typedHere = form.querySelector(
        `[data-field="${CSS.escape(error instanceof Problem ? (error.field?.split(".")[1] ?? "") : "")}"]`,
      );
      fill(
        element,
        hint(
          lacking && !typedHere
            ? `${lacking} is the GM's to give, and the odds depend on it.`
            : `No odds yet. ${/** @type {Error} */ (error).message}`,
        ),
      );
    }
    fill(
      brief,
      [...element.querySelectorAll(".legend > :first-child, .danger")].map((part) => part.textContent).join(" · "),
    );
    if (open) element.querySelector("details")?.setAttribute("open", "");
    element.ariaBusy = null;
  });
  return {
    element,
    /** The first chance and the dangers, for where there is room for one line. */
    brief,
    clear: () => [element, brief].forEach((part) => fill(part)),
    refresh() {
      element.ariaBusy = "true";
      ask();
    },
  };
}
