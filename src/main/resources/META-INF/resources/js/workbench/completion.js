// What the editor offers at the cursor: facts, their fields, statements, and the names that the game gives to things.
import { namesOf, typesOf } from "./rules/names.js";
import { STATEMENTS } from "./rules/statements.js";

const PHASES = {
  prepare: "Filling in sheets, and deriving facts from the request",
  permit: "Refusals",
  modify: "Terms of the sum",
  roll: "The check's die",
  react: "Rerolls, and terms added after seeing the die",
  draw: "Charts that must be read before the verdict",
  resolve: "The verdict, and what follows from it",
  conclude: "The outcome",
  apply: "Changes to sheets and the world",
  report: "What depends on all those changes",
};

/** @typedef {{caption: string, value?: string, snippet?: string, meta: string, docText?: string}} Offer */

/** @param {string} value @param {string} meta @param {string} [docText] @returns {Offer} */
const offer = (value, meta, docText) => ({ caption: value, value, meta, docText });

/** @param {Glossary} glossary @param {Rulebook} book @param {string} before the text of the rule, up to the word that is being typed @returns {Offer[]} */
function offers(glossary, book, before) {
  const types = typesOf(glossary);
  const fields = (/** @type {string} */ type) =>
    types.fieldsOf(type).map((field) => offer(field.name, field.type, field.description));
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const pattern = /([A-Z]\w*)\s*\((?:[^()]|\([^()]*\))*$/.exec(before)?.[1] ?? "";
  /** The type that a variable or a field leads to. @param {string[]} path */
  const typeAt = ([first, ...rest]) => {
    const bound = new RegExp(`\\${first}\\s*:\\s*([A-Z]\\w*)`).exec(first.startsWith("$") ? before : "")?.[1];
    const step = (/** @type {string} */ type, /** @type {string} */ name) =>
      types.fieldsOf(type).find((field) => field.name === name)?.type ?? "";
    return rest.reduce(step, bound ?? step(pattern, first));
  };

  if (line.split('"').length % 2 === 0) {
    if (/(@replaces\s*\(|^\s*rule)\s*"[^"]*$/.test(line))
      return glossary.rules.map((rule) => offer(rule.name, "rule", rule.text));
    const field = /(\w+)\s*(?:[=!]=|in\s*\()\s*"[^"]*$/.exec(line)?.[1];
    const { choices = [], description } = types.fieldsOf(pattern).find((one) => one.name === field) ?? {};
    return choices.length > 0
      ? choices.map((choice) => offer(choice, field ?? "", description))
      : Object.entries(namesOf(glossary, book)).flatMap(([kind, names]) => names.map((name) => offer(name, kind)));
  }
  if (/@phase\s*\(\s*$/.test(line)) return Object.entries(PHASES).map(([phase, about]) => offer(phase, "phase", about));
  const path = /([$\w]+(?:\.\w+)*)\.$/.exec(line)?.[1];
  if (path) return fields(typeAt(path.split(".")));
  const variables = [...before.matchAll(/(\$\w+)\s*:\s*(\w+)/g)].map(([, name, type]) => offer(name, type));
  const functions = glossary.functions.map((head) => offer(/(\w+)\s*\(/.exec(head)?.[1] ?? "", "function", head));
  const facts = glossary.types.map((type) => offer(type.name, type.kind, type.description));
  if (!/\bthen\b/.test(before.replace(/"[^"]*"/g, "")))
    return types.fieldsOf(pattern).length > 0 ? [...fields(pattern), ...variables, ...functions] : facts;
  const statements = STATEMENTS.filter(({ drl }) => drl.startsWith("insert") && /^\s*$/.test(line)).map(
    ({ drl, name }) => {
      let hole = 0;
      const plain = drl.replace(/\[[^\]]*]/g, "");
      return {
        caption: plain.replace(/[{}]/g, ""),
        snippet: plain.replace(/\{(\w+)}/g, (_, word) => `\${${++hole}:${word}}`),
        meta: "statement",
        docText: name,
      };
    },
  );
  return [...statements, ...variables, ...functions, ...facts];
}

/** @param {Draft} draft @returns {Completer} */
export const completer = (draft) => ({
  identifierRegexps: [/[\w$]/],
  triggerCharacters: [".", '"'],
  getCompletions(_editor, session, { row, column }, prefix, done) {
    const text = [...session.getLines(0, row).slice(0, -1), session.getLine(row).slice(0, column - prefix.length)].join(
      "\n",
    );
    const before = text.slice([...text.matchAll(/^\s*(?:rule|declare|function)\b/gm)].at(-1)?.index ?? 0);
    const { book } = draft;
    if (!book) return done(null, []);
    book.glossary().then(
      (glossary) => done(null, /** @type {Completion[]} */ (offers(glossary, book, before))),
      () => done(null, []),
    );
  },
});
