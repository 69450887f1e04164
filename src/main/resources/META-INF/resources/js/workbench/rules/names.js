// The types that rules can match, and the names that the game gives to rolls, tags and the like.

const BASES = { sheet: "Sheet", entry: "Entry", columns: "Columns" };

/** @param {Glossary} glossary */
export function typesOf({ types }) {
  const byName = new Map(types.map((type) => [type.name, type]));
  return {
    get: (/** @type {string} */ name) => byName.get(name),
    /** With those that it has from the engine. @param {string} name @returns {DeclaredField[]} */
    fieldsOf(name) {
      const { kind = "", fields = [] } = byName.get(name) ?? {};
      const base = Object.entries(BASES).find(([known]) => known === kind)?.[1] ?? "";
      return [...fields, ...(byName.get(base)?.fields ?? [])];
    },
  };
}

/** @param {Glossary} glossary @param {Rulebook} book @returns {Record<string, string[]>} */
export function namesOf({ rules, types }, book) {
  const text = rules.map((rule) => rule.text).join("\n");
  /** @param {RegExp} before @param {string[]} more */
  const after = (before, more = []) => [
    ...new Set([
      ...[...text.matchAll(new RegExp(`(?:${before.source})\\s*"([^"]+)"`, "g"))].map(([, name]) => name),
      ...more,
    ]),
  ];
  const results =
    types.flatMap((type) => type.fields).find((field) => field.choices.includes("success"))?.choices ?? [];
  return {
    roll: after(/RollDie\(/, ["check"]),
    chart: book.charts,
    tag: after(/Tag\(|Tag\( name ==/),
    outcome: after(/Outcome\(|Outcome\( name ==/, results),
    question: after(/Question\.\w+\(/),
    effect: after(/Effect\.on\([^,;]*,|onThisPlace\(|Effect\([^()]*name ==/),
    kind: after(/ofKind\(|Effect\([^()]*kind ==/),
    role: [...new Set(book.actions.flatMap((action) => action.roles))],
  };
}
