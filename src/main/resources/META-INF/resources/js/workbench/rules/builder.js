// A rule as a form of choices. Each choice is written into the draft as DRL, which is shown beside it.
import { box, fill, h, hint, labelled, refill, select } from "../../dom.js";
import { report } from "../../feedback.js";
import { validate } from "../../field-problems.js";
import { label } from "../../words.js";
import { inWords, isOwn } from "../faults.js";
import { blocksIn, blocksOf, rewrite } from "./blocks.js";
import { Conditions } from "./conditions.js";
import { Steps } from "./steps.js";
import { fittingPhase, PHASES } from "./vocabulary.js";
import { writeRule } from "./write.js";

/** The faults and warnings inside a block, each with its line there, from 0. @param {Draft} draft @param {{path: string, text: string}} block */
export function findingsIn(draft, { path, text }) {
  const { line = 0, lastLine = -1 } =
    blocksIn(path, draft.parts.files[path] ?? "").find((one) => one.text === text) ?? {};
  return [...draft.faults, ...draft.warnings]
    .filter((fault) => isOwn(draft, fault, path) && line <= fault.line && fault.line <= lastLine)
    .map((fault) => ({
      at: fault.line - line,
      element: h("p", { class: draft.faults.includes(fault) ? "field-problem" : "soft" }, inWords(fault)),
    }));
}

/** @param {Bench} bench @param {Rulebook} book @param {Vocabulary} vocabulary @param {Rule} rule @param {{path: string, text: string}} block a new one has no text */
export async function builder(bench, book, vocabulary, rule, block) {
  const { draft } = bench;
  const outlinesOf = () => Promise.all(vocabulary.actionsOf(rule.occasion).map(book.outline));
  let outlines = await outlinesOf();
  if (rule.phase === fittingPhase(rule, vocabulary, outlines)) rule.phase = "";
  const conditions = new Conditions(rule, vocabulary, book, () => outlines, changed);
  const steps = new Steps(rule, vocabulary, book, () => outlines, changed);
  const [parts, code, general] = [
    box("stack"),
    h("pre", { tabindex: 0, role: "region", "aria-label": "The rule as DRL" }, block.text),
    box("stack"),
  ];
  /** Where each condition and step shows its faults. They stay there until the next check. @type {Map<Condition | Step, HTMLElement>} */
  const notes = new Map();
  const fitting = h("option", { value: "" });

  function write() {
    const phase = fittingPhase(rule, vocabulary, outlines);
    fill(fitting, `As fits: ${phase}`);
    return writeRule(rule, rule.phase || phase, vocabulary);
  }

  function changed(redraw = false) {
    const { text } = write();
    rewrite(draft, block, text);
    fill(code, (block.text = text));
    bench.remember({ block: `rule ${rule.name}` });
    if (redraw) draw();
  }

  function showFindings() {
    const { text, sources } = write();
    const found = findingsIn(draft, block);
    const sourceOf = (/** @type {number} */ at) => (text === block.text ? sources[at] : undefined);
    notes.forEach((note, source) =>
      fill(
        note,
        found.filter(({ at }) => sourceOf(at) === source).map(({ element }) => element),
      ),
    );
    fill(
      general,
      found.filter(({ at }) => !sourceOf(at)).map(({ element }) => element),
    );
  }

  /** @param {Condition | Step} source @param {string} name @param {Content} content */
  function part(source, name, content) {
    notes.set(source, notes.get(source) ?? box("stack"));
    return h("fieldset", { class: "part", "aria-label": name }, content, notes.get(source));
  }

  function draw() {
    const adder = (/** @type {string} */ text, /** @type {() => unknown} */ add) =>
      box("row", h("button", { type: "button", click: () => changed(Boolean(add())) }, text));
    refill(
      parts,
      h("h3", {}, "If"),
      rule.conditions.length === 0 && hint("With no condition, it always holds."),
      rule.conditions.map((condition, i) => part(condition, `Condition ${i + 1}`, conditions.condition(condition))),
      adder("Add a condition", () => rule.conditions.push(conditions.conditionOn(conditions.subjects()[0]))),
      h("h3", {}, "Then"),
      rule.steps.map((step, i) => part(step, `Step ${i + 1}`, steps.step(step))),
      adder("Add a step", () => rule.steps.push(steps.stepOf(vocabulary.statements[0]))),
    );
  }

  const name = h("input", { type: "text", value: rule.name, autocomplete: "off" });
  name.addEventListener("input", () => {
    // Drools puts a rule's name into Java source as it is.
    const wanted = name.value
      .trim()
      .replace(/"([^"]*)"/g, "“$1”")
      .replaceAll('"', "”")
      .replaceAll("\\", "∖");
    const taken =
      wanted !== rule.name && blocksOf(draft).some((other) => other.kind === "rule" && other.name === wanted);
    validate(name, !wanted ? "Say what the rule does, in a sentence." : taken ? "Another rule has this name." : "");
    if (name.validity.customError) return;
    rule.name = wanted;
    changed();
  });
  const occasions = vocabulary.occasions.map(
    (type) => /** @type {[string, string]} */ ([type.name, label(type.actions.join(" or "))]),
  );
  const occasion = select([...occasions, ["", "Any action"]], rule.occasion, (next) => {
    rule.occasion = next;
    outlinesOf().then((read) => changed(Boolean((outlines = read))), report);
  });
  const phase = select(
    [...PHASES, "any"].map((one) => [one, label(one)]),
    undefined,
    (next) => {
      rule.phase = next;
      changed();
    },
  );
  phase.prepend(fitting);
  phase.value = rule.phase;
  if (!block.text) {
    rule.steps.push(steps.stepOf(vocabulary.statements[0]));
    changed();
    requestAnimationFrame(() => name.select());
  }
  draft.addEventListener("checked", () => draft.current && showFindings(), { signal: bench.signal });
  draw();
  showFindings();
  return {
    form: [
      labelled("The rule, in a sentence", name),
      box("choices", labelled("When", occasion), labelled("Phase", phase)),
      parts,
      general,
    ],
    code,
  };
}
