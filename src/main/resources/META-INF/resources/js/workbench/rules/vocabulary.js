// The choices of the rule builder, from the types that the game declares and the hooks of its actions.
import { label } from "../../words.js";
import { OWN_FILE } from "./blocks.js";
import { namesOf, typesOf } from "./names.js";
import { STATEMENTS } from "./statements.js";

export const PHASES = [
  "prepare",
  "permit",
  "modify",
  "roll",
  "react",
  "draw",
  "resolve",
  "conclude",
  "apply",
  "report",
];

/** @type {Record<string, Field["kind"]>} */
const KINDS = {
  int: "number",
  long: "number",
  Integer: "number",
  Long: "number",
  boolean: "flag",
  Boolean: "flag",
  String: "text",
  Names: "names",
  Scores: "scores",
};
/** The engine's facts that a condition can be about: its name here, its type, what narrows it, and the first phase that has it. */
const ENGINE = [
  ["The dice as they fell", "Roll", 'name == "check"', "react"],
  ["The check", "Check", "", "react"],
  ["The outcome", "Outcome", "", "apply"],
  ["An effect on the actor", "Effect", "onActor", "prepare"],
  ["A mark on the place", "Effect", "here", "prepare"],
  ["A tag", "Tag", "", "apply"],
  ["An answer", "Answer", "", "prepare"],
  ["Another roll", "Roll", "", "resolve"],
  ["A player's request", "ByPlayer", "", "prepare"],
];
/** The field that takes one of the game's names, by type. @type {Record<string, string>} */
const NAMED = {
  "Roll.name": "roll",
  "Outcome.name": "outcome",
  "Tag.name": "tag",
  "Answer.name": "question",
  "Effect.name": "effect",
  "Effect.kind": "kind",
};

/** @param {string} name such as CostSpared or spell.path */
export const inWords = (name) =>
  label(
    name
      .split(".")
      .map((part) => part.replace(/^./, (first) => first.toLowerCase()))
      .join(" "),
  );

/** All that does not depend on the action. @param {Glossary} glossary @param {Rulebook} book */
export function vocabularyOf(glossary, book) {
  const types = typesOf(glossary);
  const names = namesOf(glossary, book);
  const ofKind = (/** @type {string} */ kind) => glossary.types.filter((type) => type.kind === kind);

  /** A field that holds a declared type gives that one's fields. @param {string} type @param {DeclaredField[]} declared @returns {Field[]} */
  const fieldsIn = (type, declared, outer = "") =>
    declared.flatMap((field) => {
      const name = outer + field.name;
      const kind = KINDS[field.type];
      if (kind)
        return [
          {
            ...field,
            name,
            owner: type,
            kind,
            names: NAMED[`${type}.${name}`],
            optional: /^[A-Z]/.test(field.type) && field.fallback === undefined,
          },
        ];
      const inner = types.get(field.type);
      const list = (/** @type {DeclaredField} */ one) => (one.name === "name" ? { ...one, list: field.list } : one);
      return outer || !inner || inner.kind === "built-in"
        ? []
        : fieldsIn(type, types.fieldsOf(field.type).map(list), `${name}.`);
    });
  /** @param {Glossary["types"]} some */
  const fieldsOfAll = (some) => some.flatMap((type) => fieldsIn(type.name, type.fields));
  const sheets = ofKind("sheet").toSorted((one, other) => other.fields.length - one.fields.length);
  const sheet = sheets[0]?.name ?? "Sheet";
  const sheetFields = [
    ...fieldsOfAll(sheets),
    ...fieldsIn(
      sheet,
      types.fieldsOf("Sheet").filter(({ name }) => name === "name"),
    ),
  ];
  const plain = { scope: "", fixed: false, phase: "prepare", description: "" };
  const fixed = { ...plain, fixed: true };

  /** @type {Subject[]} */
  const subjects = [
    { ...fixed, id: "input", name: "The input", type: "", fields: fieldsOfAll(ofKind("input")) },
    { ...fixed, id: "actor", name: "The actor's sheet", type: sheet, scope: "actor", fields: sheetFields },
    ...names.role.map((role) => ({
      ...plain,
      id: `role ${role}`,
      name: `A character who is ${role}`,
      type: sheet,
      scope: `role == "${role}"`,
      fields: sheetFields,
      role,
    })),
    {
      ...fixed,
      id: "world",
      name: "The world",
      type: "World",
      fields: [...fieldsOfAll(ofKind("world")), ...fieldsIn("World", types.fieldsOf("World"))],
    },
    { ...fixed, id: "options", name: "The options", type: "", fields: fieldsOfAll(ofKind("options")) },
    ...ENGINE.filter(([, type]) => types.get(type)?.kind === "built-in").map(([name, type, scope, phase], i) => ({
      ...plain,
      id: `${type} ${scope}`.trim(),
      name,
      type,
      scope,
      phase,
      fixed: i < 3,
      description: types.get(type)?.description ?? "",
      fields: fieldsIn(
        type,
        types
          .fieldsOf(type)
          .filter((field) => !scope.startsWith(field.name) && !["onActor", "here"].includes(field.name)),
      ),
    })),
    ...book.charts.map((chart) => ({
      ...plain,
      id: `row ${chart}`,
      name: `A row of ${label(chart).toLowerCase()}`,
      type: "Row",
      scope: `chart == "${chart}"`,
      phase: "apply",
      chart,
      fields: fieldsIn(
        "Row",
        types.fieldsOf("Row").filter(({ name }) => name === "key"),
      ),
    })),
    ...["columns", "entry", "fact"].flatMap(ofKind).map(({ name, description, kind }) => ({
      ...plain,
      id: name,
      name: inWords(name),
      type: name,
      description,
      own: true,
      phase: kind === "columns" ? "apply" : "prepare",
      fields: fieldsIn(name, types.fieldsOf(name)),
    })),
  ];

  /** @param {DeclaredField} field @returns {Blank | undefined} */
  const blankFor = ({ name, type, choices }) => {
    const kind = types.get(type)?.kind === "sheet" || type === "Sheet" ? "character" : KINDS[type];
    const start = { number: "0", flag: "false", text: `"${choices[0] ?? ""}"`, character: "" };
    return !kind || kind === "names" || kind === "scores"
      ? undefined
      : { label: label(name), kind, choices, start: start[kind] };
  };
  /** @type {(Statement & {fact?: string, description?: string})[]} */
  const statements = [
    ...STATEMENTS,
    ...ofKind("fact")
      .filter(({ fields }) => fields.every(blankFor))
      .map(({ name, fields, description }) => ({
        name: inWords(name),
        fact: name,
        description,
        phase: "prepare",
        drl: `insert( new ${name}(${fields.map((field) => ` {${field.name}}`).join(",")}${fields.length > 0 ? " " : ""}) );`,
        blanks: Object.fromEntries(fields.map((field) => [field.name, /** @type {Blank} */ (blankFor(field))])),
      })),
  ];

  // An action is told by its main type, which no form moves or removes. A type that several share stands for them all.
  const added = (/** @type {{file: string}} */ { file }) =>
    Number(!file || file.endsWith(`/${OWN_FILE}`) || file.startsWith("house-rules/"));
  const named = (/** @type {Glossary["types"][number]} */ type) =>
    Number(type.name.toLowerCase() === String(type.actions).replaceAll("-", ""));
  const inputs = ofKind("input").toSorted(
    (one, other) => named(other) - named(one) || added(one) - added(other) || other.fields.length - one.fields.length,
  );
  const occasions = inputs.filter(
    (type) => inputs.find((other) => String(other.actions) === String(type.actions)) === type,
  );
  const order = (/** @type {string[]} */ actions) =>
    actions.length * 1000 + book.actions.findIndex(({ id }) => id === actions[0]);
  return {
    subjects,
    statements,
    types,
    names: /** @type {Record<string, string[]>} */ ({ ...names, "roll or chart": [...names.roll, ...names.chart] }),
    occasions: occasions.toSorted((one, other) => order(one.actions) - order(other.actions)),
    subject: (/** @type {string} */ id) => subjects.find((one) => one.id === id) ?? subjects[0],
    /** The actions that a rule is for. @param {string} occasion */
    actionsOf: (occasion) => types.get(occasion)?.actions ?? [],
    /** Those that every such action has. @param {Subject} subject @param {string} occasion */
    fieldsOf(subject, occasion) {
      const actions = types.get(occasion)?.actions ?? [];
      const brought = (/** @type {Field} */ field) =>
        actions.length > 0 && actions.every((action) => types.get(field.owner)?.actions.includes(action));
      const all = subject.id === "input" ? subject.fields.filter(brought) : subject.fields;
      const first = all.filter((field) => field.owner === occasion).concat(all);
      return first.filter((field, i) => first.findIndex(({ name }) => name === field.name) === i);
    },
  };
}

/** The earliest phase in which all that the rule tests is known, and all that it does can be done. @param {Rule} rule @param {Vocabulary} vocabulary @param {Outline[]} outlines */
export function fittingPhase({ conditions, steps }, vocabulary, outlines) {
  const phases = outlines.flatMap((outline) => outline.phases);
  const inferred = (/** @type {string | undefined} */ fact) =>
    phases
      .filter(({ rules }) => rules.some(({ infers }) => infers.includes(fact ?? "")))
      .map(({ phase }) => PHASES.indexOf(phase))
      .filter((at) => at >= 0);
  const used = [...conditions, ...steps.flatMap((step) => Object.values(step.values))].flatMap((one) =>
    "subject" in one ? [vocabulary.subject(one.subject)] : [],
  );
  const absent = (/** @type {Subject} */ subject) =>
    conditions.some((one) => one.subject === subject.id && one.count === "none");
  const known = used.map((subject) =>
    Math.max(PHASES.indexOf(subject.phase), ...inferred(subject.type).map((at) => at + Number(absent(subject)))),
  );
  const wanted = steps.map(({ statement }) => inferred(statement.fact)[0] ?? PHASES.indexOf(statement.phase));
  return PHASES[Math.min(PHASES.length - 1, Math.max(Math.min(...wanted, PHASES.indexOf("apply")), ...known))];
}
