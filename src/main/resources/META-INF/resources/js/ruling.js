// A ruling with its reasons. At a table a player gets only a part, so every part may be missing.
import { box, fold, h, hint } from "./dom.js";
import { button, dialog } from "./feedback.js";
import { readFolder } from "./keyring.js";
import { whatChanged } from "./changes.js";
import { inPlainWords, label, plain } from "./words.js";

/** @typedef {{system: string, table?: import("./api.js").Api, rulebook?: string, files?: Record<string, string>, nameOf?: (id: string) => string | undefined}} Sources */

/** How it went for each of the others. @param {Ruling} ruling @param {Sources} sources */
export const targetResults = ({ others = [] }, { nameOf }) =>
  box(
    "row",
    others.map(
      ({ as, outcome, sheet, character = "" }) =>
        outcome &&
        h(
          "span",
          { class: "chip", "data-tone": outcome },
          `${plain(sheet?.name) || nameOf?.(character) || label(as)}: ${outcome}`,
        ),
    ),
  );

/** It opens beside the game, which stays as it is. @param {Sources} sources @param {string} text */
const inRulebook = ({ rulebook }, text, place = "") =>
  rulebook && h("a", { class: "soft", href: `${rulebook}/${encodeURIComponent(place)}`, target: "_blank" }, text);

/** @param {Ruling} ruling @param {Sources} sources */
export function rulingView(ruling, sources) {
  const verdict = ruling.outcome ?? ruling.status;
  const { check, draws = [], notes = [], trace = [], houseRules = [], openChoices = [] } = ruling;
  // Where nothing was at stake, as when the GM deals damage, "Success" would mislead.
  const routine = verdict === "success" && !check && draws.length === 0;
  const gaps = notes.filter((note) => note.kind === "ruling");
  return box(
    "stack",
    box(
      "row",
      !routine && h("span", { class: "verdict", "data-tone": verdict }, label(verdict)),
      ruling.tags?.map((tag) => h("span", { class: "chip" }, label(tag))),
    ),
    h("p", { class: "summary" }, inPlainWords(ruling.summary)),
    targetResults(ruling, sources),
    draws.map((draw) =>
      box("draw", hint(drawn(draw)), h("p", {}, draw.text), inRulebook(sources, "See the whole chart", draw.chart)),
    ),
    box(
      "stack changes",
      whatChanged(ruling).map((line) => h("p", {}, line)),
    ),
    box(
      "row",
      Object.entries(ruling.rolls ?? {}).map(([name, faces]) =>
        box(
          "row",
          h("small", {}, label(name.replace(/-\d+/, ""))),
          faces.map((face) => h("span", { class: "die" }, face)),
        ),
      ),
    ),
    ruling.rethrows?.map(({ roll, why, totals, stands }) =>
      hint(`${label(roll)}, ${why}: ${totals.join(", then ")}. The ${stands} stands.`),
    ),
    check && sums(check),
    ruling.checks?.map((other) => [hint(`${label(other.roll ?? "")}, by ${other.by}`), sums(other)]),

    facts(
      Object.entries(ruling.values ?? {}).flatMap(([name, value]) =>
        ruling.labels?.[name] === "" ? [] : [/** @type {[string, unknown]} */ ([ruling.labels?.[name] ?? name, value])],
      ),
    ),
    notes.filter((note) => note.kind === "gm").map((note) => h("p", {}, h("b", {}, "For the GM: "), note.text)),
    openChoices.map((choice) => h("p", {}, h("b", {}, "Left to the GM: "), choice.question)),

    houseRules.length > 0 &&
      hint(`House rules: ${houseRules.map(({ name, kind, layer }) => `${name} (${kind}, ${layer})`).join("; ")}.`),
    gaps.length > 0 && fold("Where the book is silent", () => gaps.map((note) => hint(note.text))),
    inRulebook(sources, "Open the rulebook"),
    trace.length > 0 &&
      fold(`${trace.length} ${trace.length === 1 ? "rule" : "rules"} fired`, () =>
        h(
          "ol",
          {},
          trace.map((fired) =>
            h(
              "li",
              {},
              button(fired.rule, () => showSource(fired, sources), { class: "link" }),
            ),
          ),
        ),
      ),
  );
}

/** @param {NonNullable<Ruling["draws"]>[number]} draw */
function drawn({ chart, row, terms, total, steps = [] }) {
  const added = terms?.map((term) => `${term.amount} (${term.reason})`).join(" + ");
  return `${label(chart)}: ${added ? `${[`${added} = ${total}`, ...steps].join("; ")}, so ` : ""}row ${row}`;
}

/** @param {[string, unknown][]} entries @param {(name: string) => boolean} [isSecret] */
export function facts(entries, isSecret) {
  return (
    entries.length > 0 &&
    h(
      "dl",
      { class: "facts" },
      entries.map(([name, value]) =>
        box(
          isSecret?.(name) ? "secret" : "",
          h("dt", {}, label(name), isSecret?.(name) && " (secret)"),
          h("dd", {}, plain(value)),
        ),
      ),
    )
  );
}

/** @param {NonNullable<Ruling["check"]>} check */
function sums({ terms, total, against, under }) {
  return box(
    "sums",
    sum("Roll", terms, "roll", total),
    against !== undefined && sum(under ? "At or under" : "Against", terms, "against", against),
  );
}

/** @param {string} heading @param {NonNullable<Ruling["check"]>["terms"]} terms @param {string} side @param {number} total */
function sum(heading, terms, side, total) {
  const line = (/** @type {string} */ name, /** @type {number} */ amount) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", { class: "number" }, amount));
  return h(
    "table",
    {},
    h(
      "tbody",
      {},
      terms.filter((term) => term.side === side).map((term) => line(term.reason, term.amount)),
    ),
    h("tfoot", {}, line(heading, total)),
  );
}

/** @param {{rule: string, file: string, line: number}} fired @param {Sources} sources */
async function showSource({ rule, file, line }, { system, table, files: unsaved }) {
  const [folder, ...path] = file.split("/");
  const own = folder === (table ? "house-rules" : system);
  /** @type {Partial<Rules>} */
  const { files } =
    own && unsaved ? { files: unsaved } : await (own && table ? table.get("/house-rules") : readFolder(system));
  const lines = files?.[path.join("/")]?.split("\n") ?? [];
  const at = lines[line - 1]?.includes(rule) ? line - 1 : lines.findIndex((text) => text.includes(`rule "${rule}"`));
  if (at < 0) throw new Error(`That rule is no longer in ${file}.`);
  const code = h(
    "pre",
    { tabindex: 0 },
    lines.map((text, index) => h(index === at ? "mark" : "span", {}, text)),
  );
  void dialog(`${file}:${at + 1}`, code);
  code.children[at].scrollIntoView();
}
