// The steps of a built rule, as controls that change it in place.
import { box, hint, labelled } from "../../dom.js";
import { quoted } from "./blocks.js";
import { Choices, removal } from "./choices.js";
import { groupedSelect, sourcesAmong, valueAt, valueControl } from "./values.js";

export class Steps extends Choices {
  /** @param {Step["statement"]} statement @param {Blank} blank @param {Field} [target] @returns {[string, [string, string][]][]} */
  #sources(statement, { kind }, target) {
    const subjects = this.readable();
    if (kind === "character")
      return [
        [
          "",
          subjects
            .filter((one) => one.id === "actor" || one.role)
            .map((one) => [`${one.id}|`, one.role ? one.name : "The actor"]),
        ],
      ];
    if (kind !== "field")
      return sourcesAmong(subjects, this.fieldsOf, (field) => field.kind === (kind === "value" ? target?.kind : kind));
    const kinds = "value" in statement.blanks ? ["number", "flag", "text"] : ["number"];
    const writable = (/** @type {Field} */ field) =>
      ["sheet", "world"].includes(this.vocabulary.types.get(field.owner)?.kind ?? "");
    return sourcesAmong(
      subjects,
      this.fieldsOf,
      (field) => kinds.includes(field.kind) && writable(field) && /^(?!name$)\w+$/.test(field.name),
    );
  }

  /** @param {Step["statement"]} statement @returns {Step} */
  stepOf(statement) {
    const first = (/** @type {Blank} */ blank) => {
      if (blank.names === "chart") return { drl: quoted(this.book.charts[0] ?? "") };
      const id = this.#sources(statement, blank).flatMap(([, options]) => options)[0]?.[0];
      return id && (blank.kind === "field" || blank.kind === "character") ? valueAt(id) : { drl: blank.start ?? "" };
    };
    const step = {
      statement,
      values: Object.fromEntries(Object.entries(statement.blanks).map(([name, blank]) => [name, first(blank)])),
    };
    this.#fitValue(step);
    return step;
  }

  /** The field that a step changes. @param {Step} step */
  #target({ values: { field } }) {
    return field && "subject" in field
      ? this.fieldsOf(this.vocabulary.subject(field.subject)).find(({ name }) => name === field.field)
      : undefined;
  }

  /** @param {Step} step */
  #fitValue(step) {
    const { kind, choices = [] } = this.#target(step) ?? {};
    if (step.statement.blanks.value?.kind === "value")
      step.values.value = { drl: kind === "flag" ? "true" : kind === "text" ? quoted(choices[0] ?? "") : "0" };
  }

  /** @param {Step} step */
  step(step) {
    const { statements, names } = this.vocabulary;
    const options = (/** @type {boolean} */ own) =>
      statements
        .filter((one) => Boolean(one.fact) === own && (!one.fact || one === step.statement || this.has(one.fact)))
        .map((one) => /** @type {[string, string]} */ ([one.name, one.name]));
    const pick = (/** @type {string} */ name) =>
      this.changed(
        Boolean(Object.assign(step, this.stepOf(statements.find((one) => one.name === name) ?? statements[0]))),
      );
    const target = this.#target(step);
    const blanks = Object.entries(step.statement.blanks).map(([name, blank]) => {
      const known = names[blank.names ?? ""];
      const closed = blank.names?.endsWith("chart") ? known : blank.choices;
      const shape =
        blank.kind === "value" ? { kind: target?.kind ?? "number", choices: target?.choices } : { choices: closed };
      const suggestions = known && (async () => known.map((one) => /** @type {[string]} */ ([one])));
      return valueControl(
        { ...blank, ...shape, suggestions },
        step.values[name],
        this.#sources(step.statement, blank, target),
        (value, redraw) => {
          step.values[name] = value;
          if (blank.kind === "field") this.#fitValue(step);
          this.changed(redraw);
        },
      );
    });
    return [
      box(
        "choices",
        labelled(
          "Do",
          groupedSelect(
            [
              ["", options(false)],
              ["Give one of the game's own facts", options(true)],
            ],
            step.statement.name,
            pick,
          ),
        ),
        blanks,
        removal(this.rule.steps, step, "Remove this step", () => this.changed(true)),
      ),
      hint(step.statement.description ?? target?.description ?? ""),
    ];
  }
}
