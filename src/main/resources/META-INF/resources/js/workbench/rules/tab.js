// The tab of rules: the draft's own, and those of one action by phase.
import { box, fill, fold, h, hint, labelled } from "../../dom.js";
import { button, dialog } from "../../feedback.js";
import { requireValid } from "../../field-problems.js";
import { label } from "../../words.js";
import { actionOf, actionPicker } from "../preview.js";
import { blocksOf, OWN_FILE, quoted, rewrite, toggleOff } from "./blocks.js";
import { builder } from "./builder.js";
import { fieldForm, readDeclaration } from "./field-form.js";
import { readRule } from "./read.js";
import { withUnchecked } from "./unchecked.js";

const NEW_RULE = "new rule";
const NEW_FIELD = "new field";
/** A game with more than this lists its rules only by action. */
const MOST_LISTED = 40;

/** @typedef {import("./blocks.js").Block} Block */

/** @param {Block} block */
const idOf = ({ kind, name }) => `${kind} ${name}`;

/** @param {Block} block */
const switchesOff = ({ text }) => /^rule\s*"(?:\\.|[^"\\])*"\s*@off\b/.test(text);

/** @param {string} text @param {string} about @param {() => unknown} work */
const tool = (text, about, work) => button(text, work, { class: "link", "aria-label": `${text}: ${about}` });

/** @param {Bench} bench @param {Rulebook} last */
export async function rulesTab(bench, last) {
  const { draft, place } = bench;
  // The lists of rules come from the checked draft.
  if (draft.dirty && !place.block) await draft.check();
  const book = draft.book ?? last;
  const glossary = await book.glossary();
  const blocks = blocksOf(draft);
  const opened = blocks.find((block) => idOf(block) === place.block);
  if (opened || place.block === NEW_RULE || place.block === NEW_FIELD) return editing(bench, book, glossary, opened);
  const own = blocks.filter(
    (block) =>
      draft.table ||
      blocks.length <= MOST_LISTED ||
      block.off ||
      block.path === OWN_FILE ||
      !draft.base.files[block.path]?.includes(block.text),
  );
  draft.addEventListener("action", () => bench.go({}), { signal: bench.signal });
  return [
    box(
      "row",
      button("New rule", () => bench.go({ block: NEW_RULE })),
      button("New field", () => bench.go({ block: NEW_FIELD })),
    ),
    own.length > 0 &&
      h(
        "ul",
        { class: "rules" },
        own.map((block) => ownItem(bench, block)),
      ),
    await actionView(bench, book, glossary, blocks),
  ];
}

/** @param {Bench} bench @param {Block} block */
function ownItem(bench, block) {
  const { draft, go } = bench;
  const field = block.kind === "declare" ? readDeclaration(block.text) : undefined;
  const name = field ? label(field.name) : block.name;
  const off = block.off || switchesOff(block);
  const remove = () =>
    dialog("Remove this?", hint(name), ["Remove it", () => go({ block: void rewrite(draft, block, "") })]);
  const toggle = () => go({ block: void (switchesOff(block) ? rewrite(draft, block, "") : toggleOff(draft, block)) });
  return h(
    "li",
    {},
    h(
      "span",
      {},
      block.kind === "declare" ? h("small", {}, field ? "Field " : "Type ") : off && h("small", {}, "Switched off: "),
      name,
    ),
    box(
      "row",
      !off && tool("Edit", name, () => go({ block: idOf(block) })),
      block.kind === "rule" && tool(off ? "Switch on" : "Switch off", name, toggle),
      !switchesOff(block) && tool("Remove", name, remove),
    ),
  );
}

/** @param {Bench} bench @param {Rulebook} last @param {Glossary} glossary @param {Block | undefined} block */
async function editing(bench, last, glossary, block) {
  const { draft, place, go } = bench;
  const { book, vocabulary } = withUnchecked(draft, last, glossary);
  const target = block ?? { path: OWN_FILE, text: "" };
  const rule = block ? readRule(block.text, vocabulary) : place.block === NEW_RULE && newRule(bench, book, vocabulary);
  const field = block && readDeclaration(block.text);
  const inCode = () => {
    const now = blocksOf(draft).find(({ text }) => text === target.text);
    go({ tab: "Code", file: target.path, line: now?.line ?? 1, block: undefined });
  };
  const { form, code } = rule
    ? await builder(bench, book, vocabulary, rule, target)
    : field || !block
      ? fieldForm(bench, book, glossary, field, target)
      : {
          form: hint("This has more than the form can show, so it is changed as code."),
          code: h("pre", { tabindex: 0 }, block.text),
        };
  const done = () => {
    if (target.text) requireValid(element);
    go({ block: undefined });
  };
  const element = box(
    "built",
    box("stack", form),
    box("stack", code, box("row", button("Done", done), button("Edit as code", inCode, { class: "quiet" }))),
  );
  return element;
}

/** @param {Bench} bench @param {Rulebook} book @param {Vocabulary} vocabulary @returns {Rule} */
function newRule(bench, book, vocabulary) {
  const count = blocksOf(bench.draft).filter(({ name }) => name.startsWith("A new rule")).length;
  const occasion =
    vocabulary.occasions.find(({ actions }) => String(actions) === actionOf(bench, book)?.id)?.name ?? "";
  return {
    name: `A new rule${count > 0 ? ` ${count + 1}` : ""}`,
    phase: "",
    annotations: [],
    occasion,
    conditions: [],
    steps: [],
  };
}

/** @param {Bench} bench @param {Rulebook} book @param {Glossary} glossary @param {Block[]} blocks */
async function actionView(bench, book, glossary, blocks) {
  const { draft, go } = bench;
  const action = actionOf(bench, book);
  if (!action) return undefined;
  const outline = await book.outline(action.id);

  /** @param {Outline["phases"][number]["rules"][number]} rule */
  function item({ name, infers }) {
    const own = blocks.find((block) => block.kind === "rule" && block.name === name);
    const text = glossary.rules.find((rule) => rule.name === name && !rule.removedBy)?.text ?? "";
    const answer = h("p", { class: "soft", "aria-live": "polite" });
    const why = () => bench.why(name).then(({ summary }) => fill(answer, summary));
    const replace = () => {
      const head = `rule ${quoted(`${name}, our way`)}  @replaces(${quoted(name)})`;
      draft.append(
        OWN_FILE,
        text
          .replace(/^rule\s*"(?:\\.|[^"\\])*"/, () => head)
          .replace(/\s*@(?:ruling|replaces)\s*\("(?:\\.|[^"\\])*"\)/g, (all, at) => (at < head.length ? all : "")),
      );
      go({ block: `rule ${name}, our way` });
    };
    const switchOff = () =>
      go({
        block: void (own ? toggleOff(draft, own) : draft.append(OWN_FILE, `rule ${quoted(name)}  @off\nwhen then end`)),
      });
    return h(
      "li",
      {},
      h("span", {}, name, infers.length > 0 && h("small", {}, ` → ${infers.join(", ")}`)),
      box(
        "row",
        own ? tool("Edit", name, () => go({ block: idOf(own) })) : draft.table && tool("Replace", name, replace),
        (own || draft.table) && tool("Switch off", name, switchOff),
        tool("Why did it not fire?", name, why),
      ),
      answer,
    );
  }

  const search = h("input", { type: "search" });
  const phases = box(
    "stack",
    outline.phases.map(({ phase, rules }) =>
      h("section", {}, h("h3", {}, label(phase)), h("ul", { class: "rules" }, rules.map(item))),
    ),
  );
  search.addEventListener("input", () =>
    phases
      .querySelectorAll("li")
      .forEach(
        (one) => (one.hidden = !one.firstChild?.textContent?.toLowerCase().includes(search.value.trim().toLowerCase())),
      ),
  );
  return [
    h("h2", {}, "An action's rules, in order"),
    box("choices", labelled("Rules of", actionPicker(bench, book)), labelled("Search", search)),
    hint("“Why” is asked of the request that is tried, with the dice of the last try."),
    fold("What rules can hook into", () => hooksView(outline)),
    phases,
  ];
}

/** @param {Outline} outline */
function hooksView({ inputTypes, facts, rolls, charts, tags, outcomes }) {
  const names = { input: inputTypes.map((chain) => chain.join(", which is a ")), rolls, charts, tags, outcomes };
  return [
    Object.entries(names).map(
      ([what, all]) => all.length > 0 && h("p", {}, h("b", {}, `${label(what)}: `), all.join("; ")),
    ),
    facts.map(({ type, fields, description }) =>
      h("p", {}, h("code", {}, `${type}( ${fields.join(", ")} )`), ` ${description}`),
    ),
  ];
}
