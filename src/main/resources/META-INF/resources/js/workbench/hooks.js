// What a rule can hook into in one action, and why a rule did not fire.
import { box, fill, fold, h, hint, labelled } from "../dom.js";
import { button, report } from "../feedback.js";
import { label } from "../words.js";

/** @param {Rulebook} book @param {string} action */
export function hooks(book, action) {
  return fold("What rules can hook into", () => {
    const element = box("stack");
    book.api.get(`/actions/${action}/rules`).then((outline) => fill(element, outlineView(outline)), report);
    return element;
  });
}

/** @param {Outline} outline */
function outlineView({ inputTypes, phases, facts, rolls, charts, tags, outcomes }) {
  const names = { input: inputTypes.map((chain) => chain.join(", which is a ")), rolls, charts, tags, outcomes };
  return [
    Object.entries(names).map(
      ([what, all]) => all.length > 0 && h("p", {}, h("b", {}, `${label(what)}: `), all.join("; ")),
    ),
    facts.map(({ type, fields, description }) =>
      h("p", {}, h("code", {}, `${type}( ${fields.join(", ")} )`), ` ${description}`),
    ),
    phases.map(({ phase, rules }) => [
      h("h3", {}, label(phase)),
      h(
        "ul",
        {},
        rules.map(({ name, infers }) => h("li", {}, name, infers.length > 0 && ` → ${infers.join(", ")}`)),
      ),
    ]),
  ];
}

/** @param {(rule: string) => Promise<WhyNot>} ask */
export function whyNot(ask) {
  const name = h("input", { type: "text" });
  const answer = h("div", { "aria-live": "polite" });
  const tell = () => ask(name.value).then(({ file, line, summary }) => fill(answer, hint(`${file}:${line}`), summary));
  return fold("Why did a rule not fire?", () => [
    box("item", labelled("The rule's name", name), button("Tell me", tell)),
    answer,
  ]);
}
