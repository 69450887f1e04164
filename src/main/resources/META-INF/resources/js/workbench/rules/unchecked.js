// Adds to the builder's choices what the draft declares but has not yet passed the check with.
import { blocksOf } from "./blocks.js";
import { readDeclaration } from "./field-form.js";
import { vocabularyOf } from "./vocabulary.js";

/** @type {Record<string, Glossary["types"][number]["kind"]>} */
const KINDS = { "extends Sheet": "sheet", "@world": "world", "@options": "options" };

/** The book is the last that worked, which lacks a new field or chart while a fault stands elsewhere. @param {Draft} draft @param {Rulebook} last @param {Glossary} glossary */
export function withUnchecked(draft, last, glossary) {
  const declared = blocksOf(draft).flatMap(({ text }) => readDeclaration(text) ?? []);
  const actionOf = (/** @type {string} */ where) => /"(.*)"/.exec(where)?.[1];
  const types = new Map(glossary.types.map((type) => [type.name, type]));
  for (const { type, where, name, kind, choices, about, start } of declared) {
    const field = {
      name,
      type: kind,
      description: about,
      choices: choices ? choices.split(", ") : [],
      fallback: start || undefined,
    };
    types.set(type, {
      name: type,
      kind: KINDS[where] ?? "input",
      description: "",
      file: "",
      actions: [actionOf(where) ?? []].flat(),
      fields: kind === "role" ? [] : [field],
    });
  }
  const roles = (/** @type {string} */ action) =>
    declared.filter(({ kind, where }) => kind === "role" && actionOf(where) === action).map(({ name }) => name);
  const charts = Object.keys(draft.parts.files).flatMap(
    (path) => /^charts\/(?:.*\/)?(.*)\.[ct]sv$/i.exec(path)?.[1] ?? [],
  );
  const book = {
    ...last,
    charts: [...new Set([...last.charts, ...charts])],
    actions: last.actions.map((action) => ({ ...action, roles: [...action.roles, ...roles(action.id)] })),
  };
  return { book, vocabulary: vocabularyOf({ ...glossary, types: [...types.values()] }, book) };
}
