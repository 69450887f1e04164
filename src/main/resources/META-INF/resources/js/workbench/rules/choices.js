// What a built rule can choose from, given its action and its conditions so far.
import { h } from "../../dom.js";

/** @template T @param {T[]} list @param {T} item @param {string} name @param {() => void} done */
export const removal = (list, item, name, done) =>
  h(
    "button",
    { type: "button", class: "quiet", "aria-label": name, click: () => list.splice(list.indexOf(item), 1) && done() },
    "✕",
  );

export class Choices {
  /** @param {Rule} rule @param {Vocabulary} vocabulary @param {Rulebook} book @param {() => Outline[]} outlines @param {(redraw?: boolean) => void} changed */
  constructor(rule, vocabulary, book, outlines, changed) {
    this.rule = rule;
    this.vocabulary = vocabulary;
    this.book = book;
    this.outlines = outlines;
    this.changed = changed;
  }

  fieldsOf = (/** @type {Subject} */ subject) => this.vocabulary.fieldsOf(subject, this.rule.occasion);

  /** Whether the rule's actions have such a fact, as far as that is known. @param {string} fact */
  has(fact) {
    const outlines = this.outlines();
    const entry = this.vocabulary.types.get(fact)?.kind === "entry";
    const named = () =>
      this.vocabulary
        .subject("input")
        .fields.some((field) => field.list && this.fieldsOf(this.vocabulary.subject("input")).includes(field));
    return (
      outlines.length === 0 || (entry ? named() : outlines.some(({ facts }) => facts.some(({ type }) => type === fact)))
    );
  }

  /** The subjects that the rule's actions have. @param {string} [also] */
  subjects(also) {
    const roles = this.book.actions
      .filter(({ id }) => !this.rule.occasion || this.vocabulary.actionsOf(this.rule.occasion).includes(id))
      .flatMap((action) => action.roles);
    // Where the check alone decides, the outcome is no fact.
    const there = (/** @type {Subject} */ subject) =>
      subject.type !== "Outcome" || this.vocabulary.names.outcome.length > 0;
    return this.vocabulary.subjects
      .filter((subject) => subject.id === also || there(subject))
      .filter(
        (subject) =>
          subject.id === also ||
          (subject.role
            ? roles.includes(subject.role)
            : subject.own
              ? this.has(subject.type)
              : !subject.fixed || this.fieldsOf(subject).length > 0),
      );
  }

  /** Those that are always there, and those that a condition has found. */
  readable() {
    return this.vocabulary.subjects.filter(
      ({ id, fixed }) => fixed || this.rule.conditions.some((one) => one.subject === id && one.count !== "none"),
    );
  }
}
