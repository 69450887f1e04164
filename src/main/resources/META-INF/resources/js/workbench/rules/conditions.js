// The conditions of a built rule, as controls that change it in place.
import { box, h, hint, labelled, select } from "../../dom.js";
import { quoted } from "./blocks.js";
import { Choices, removal } from "./choices.js";
import { groupedSelect, sourcesAmong, textControl, valueControl } from "./values.js";
import { inWords } from "./vocabulary.js";

/** @type {[string, string][]} */
const COMPARISONS = [
  [">=", "is at least"],
  ["<=", "is at most"],
  ["==", "is"],
  ["!=", "is not"],
  [">", "is more than"],
  ["<", "is less than"],
];
/** @type {Record<Field["kind"], [string, string][]>} */
const OPERATORS = {
  number: COMPARISONS,
  scores: COMPARISONS,
  text: COMPARISONS.slice(2, 4),
  flag: [
    ["is", "yes"],
    ["not", "no"],
  ],
  names: [
    ["contains", "has"],
    ["not contains", "lacks"],
  ],
};
/** @type {[string, string][]} */
const PRESENCE = [
  ["!= null", "is given"],
  ["== null", "is not given"],
];
/** @type {[Condition["count"], string][]} */
const COUNTS = [
  ["some", "there is one"],
  ["each", "for each one"],
  ["none", "there is none"],
];

export class Conditions extends Choices {
  /** @param {Subject} subject @param {Field} field @returns {import("./values.js").Suggestions | undefined} */
  #suggestions(subject, field) {
    const { book, vocabulary } = this;
    if (subject.chart)
      return () =>
        book.api
          .get(`/charts/${encodeURIComponent(subject.chart ?? "")}`)
          .then((/** @type {Rows} */ { rows }) => rows.map((row) => [row.key, row.text]));
    if (subject.type === "Answer" && field.name === "value") return async () => [["yes"], ["no"]];
    return async () =>
      (vocabulary.names[field.names ?? ""] ?? (await book.listed(field.list ?? field.name))).map((name) => [name]);
  }

  /** @param {Field} field @returns {Test} */
  static testOf({ name, kind, choices }) {
    const value = { drl: kind === "text" || kind === "names" ? quoted(choices[0] ?? "") : "1" };
    return { field: name, key: kind === "scores" ? "" : undefined, operator: OPERATORS[kind][0][0], value };
  }

  /** @param {Subject} subject @returns {Condition} */
  conditionOn(subject) {
    const first = subject.role || subject.own ? undefined : this.fieldsOf(subject).at(0);
    return {
      subject: subject.id,
      count: subject.role || subject.fixed ? "each" : "some",
      tests: first ? [Conditions.testOf(first)] : [],
    };
  }

  /** @param {Condition} condition @param {Test} test */
  #test(condition, test) {
    const subject = this.vocabulary.subject(condition.subject);
    const fields = this.fieldsOf(subject).filter((one) => condition.count !== "none" || one.owner === subject.type);
    const field = subject.fields.find((one) => fields.includes(one) && one.name === test.field);
    const set = (/** @type {Partial<Test>} */ change, redraw = false) =>
      this.changed(Boolean(Object.assign(test, change)) && redraw);
    const pick = (/** @type {string} */ name) =>
      set(Conditions.testOf(fields.find((one) => one.name === name) ?? fields[0]), true);
    const picker = select(
      [...new Set([...fields.map(({ name }) => name), test.field])].map((name) => [name, inWords(name)]),
      test.field,
      pick,
    );
    const kind = field?.kind ?? "number";
    const operators = [
      ...OPERATORS[kind],
      ...(field?.optional && (kind === "number" || kind === "text") ? PRESENCE : []),
    ];
    const numeric = kind === "number" || kind === "scores";
    const sources = sourcesAmong(
      this.readable().filter((one) => one.fixed || one === subject),
      this.fieldsOf,
      (one) => one.kind === (numeric ? "number" : "text"),
    );
    const suggestions = field && this.#suggestions(subject, field);
    const blank = { label: "Value", kind: numeric ? "number" : "text", choices: field?.choices, suggestions };
    return box(
      "test",
      box(
        "choices",
        labelled("Its", picker),
        kind === "scores" && textControl("Which", test.key ?? "", (key) => set({ key: key.trim() }), suggestions),
        labelled(
          "Test",
          select(operators, test.operator, (operator) => set({ operator }, true)),
        ),
        kind !== "flag" &&
          !test.operator.endsWith("null") &&
          valueControl(blank, test.value, sources, (value, redraw) => set({ value }, redraw)),
        (condition.tests.length > 1 || !subject.fixed) &&
          removal(condition.tests, test, "Remove this test", () => this.changed(true)),
      ),
      hint(field?.description ?? ""),
    );
  }

  /** @param {Condition} condition */
  condition(condition) {
    const subject = this.vocabulary.subject(condition.subject);
    const set = (/** @type {Partial<Condition>} */ change) => this.changed(Boolean(Object.assign(condition, change)));
    const options = (/** @type {boolean} */ own) =>
      this.subjects(subject.id)
        .filter((one) => Boolean(one.own) === own)
        .map((one) => /** @type {[string, string]} */ ([one.id, one.name]));
    const picker = groupedSelect(
      [
        ["", options(false)],
        ["The game's own facts", options(true)],
      ],
      subject.id,
      (id) => set(this.conditionOn(this.vocabulary.subject(id))),
    );
    const [first] = this.fieldsOf(subject);
    const more = () => set({ tests: [...condition.tests, Conditions.testOf(first)] });
    return [
      box(
        "choices",
        labelled("About", picker),
        !subject.fixed &&
          labelled(
            "How many",
            select(COUNTS, condition.count, (count) => set({ count: COUNTS.find(([known]) => known === count)?.[0] })),
          ),
        removal(this.rule.conditions, condition, "Remove this condition", () => this.changed(true)),
      ),
      hint(subject.description),
      condition.tests.map((test) => this.#test(condition, test)),
      first && box("row", h("button", { type: "button", class: "link", click: more }, "Add a test")),
    ];
  }
}
