// Reads a rule back into choices, if it has the shape that the builder writes.
import { TEXT, unquoted } from "./blocks.js";
import { readStatement } from "./statements.js";

const RULE = new RegExp(
  String.raw`^rule\s*(${TEXT})((?:\s*@\w+(?:\s*\((?:${TEXT}|[^"()])*\))?)*)\s*when\b((?:${TEXT}|[^"])*?)\bthen\b([^]*)\bend$`,
);
const ANNOTATION = new RegExp(String.raw`@(\w+)(?:\s*\(((?:${TEXT}|[^"()])*)\))?`, "g");
const PATTERN = new RegExp(
  String.raw`\s*(?:(exists|not)\s+)?(?:(\$\w+)\s*:\s*)?([A-Z]\w*)\s*\(((?:${TEXT}|\(\s*${TEXT}\s*\)|[^"()])*)\)`,
  "gy",
);
const TEST = new RegExp(
  String.raw`^(!)?\s*([\w.]+?)(?:\.of\(\s*(${TEXT})\s*\))?(?:\s*([=!<>]=|[<>]|\s(?:not )?contains\s)\s*(.+))?$`,
);
const LITERAL = new RegExp(String.raw`^(?:${TEXT}|-?\d+|true|false)$`);

class OtherShape extends Error {}

/** @template T @param {T | undefined | null | false} found */
function must(found) {
  if (!found) throw new OtherShape();
  return found;
}

/** @param {string} text @param {string} sign one outside quotation marks */
const split = (text, sign) =>
  (text.match(new RegExp(`(?:${TEXT}|[^"${sign}])+`, "g")) ?? []).map((part) => part.trim()).filter(Boolean);

/** @param {string} text @param {Vocabulary} vocabulary @returns {Rule | undefined} */
export function readRule(text, vocabulary) {
  try {
    return new Reader(vocabulary).rule(text);
  } catch (error) {
    if (error instanceof OtherShape) return undefined;
    throw error;
  }
}

class Reader {
  /** What each variable stands for. @type {Map<string, {condition: Condition, field?: string}>} */
  variables = new Map();
  /** @type {Condition[]} */
  conditions = [];
  occasion = "";

  /** @param {Vocabulary} vocabulary */
  constructor(vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** @param {string} text @returns {Rule} */
  rule(text) {
    const [, name, header, when, then] = must(RULE.exec(text));
    const annotations = [...header.matchAll(ANNOTATION)];
    const patterns = [...when.matchAll(PATTERN)];
    must(
      patterns
        .map(([all]) => all)
        .join("")
        .trim() === when.trim() && annotations.every(([, word]) => word !== "off"),
    );
    const inputs = patterns
      .map(([, , , type]) => this.vocabulary.actionsOf(type))
      .filter((actions) => actions.length > 0);
    const narrowest = inputs.toSorted((one, other) => one.length - other.length)[0];
    this.occasion = this.vocabulary.occasions.find(({ actions }) => String(actions) === String(narrowest))?.name ?? "";
    patterns.forEach(([, count, variable, type, constraints]) =>
      this.pattern(count, variable, type, split(constraints, ",")),
    );
    const steps = split(then, ";").map((statement) => this.step(`${statement};`));
    // A subject that is always there, and is only read from, needs no condition.
    const bound = [...this.variables.values()].map(({ condition }) => condition);
    const needless = (/** @type {Condition} */ one) =>
      one.tests.length === 0 &&
      (one.subject === "input" || (this.vocabulary.subject(one.subject).fixed && bound.includes(one)));
    return {
      name: unquoted(name),
      phase: annotations.find(([, word]) => word === "phase")?.[2].trim() ?? "any",
      annotations: annotations.filter(([, word]) => word !== "phase").map(([all]) => all.replace(/\s*\n\s*/g, " ")),
      occasion: this.occasion,
      conditions: this.conditions.filter((one) => !needless(one)),
      steps,
    };
  }

  /** @param {string} type @param {string[]} constraints */
  subjectOf(type, constraints) {
    const { subjects, types } = this.vocabulary;
    const kind = types.get(type)?.kind;
    const spaced = constraints.map((constraint) => constraint.replace(/\s*==\s*/, " == "));
    const ofType = subjects.filter((one) =>
      kind === "sheet" || type === "Sheet" ? one.id === "actor" || one.role : one.id === kind || one.type === type,
    );
    const subject = must(ofType.find(({ scope }) => !scope || spaced.includes(scope)));
    return { subject, rest: constraints.filter((_, i) => spaced[i] !== subject.scope) };
  }

  /** @param {string | undefined} count @param {string | undefined} variable @param {string} type @param {string[]} constraints */
  pattern(count, variable, type, constraints) {
    const joined =
      !count && this.variables.get(/^number\s*==\s*(\$\w+)\.number$/.exec(constraints[0] ?? "")?.[1] ?? "")?.condition;
    const { subject, rest } = joined
      ? { subject: this.vocabulary.subject(joined.subject), rest: constraints.slice(1) }
      : this.subjectOf(type, constraints);
    must(!(subject.fixed && count === "not"));
    /** @type {Condition} */
    const condition = joined ||
      (subject.fixed && this.conditions.find((one) => one.subject === subject.id)) || {
        subject: subject.id,
        count: count === "not" ? "none" : count ? "some" : "each",
        tests: [],
      };
    if (!this.conditions.includes(condition)) this.conditions.push(condition);
    if (variable) this.variables.set(variable, { condition });
    for (const constraint of rest) {
      const [, bound, field] = /^(\$\w+)\s*:\s*([\w.]+)$/.exec(constraint) ?? [];
      if (bound) this.variables.set(bound, { condition, field });
      else condition.tests.push(this.test(constraint, condition));
    }
  }

  /** @param {Condition} condition @param {string} name */
  field(condition, name) {
    return must(
      this.vocabulary
        .fieldsOf(this.vocabulary.subject(condition.subject), this.occasion)
        .find((one) => one.name === name),
    );
  }

  /** @param {string} constraint @param {Condition} condition @returns {Test} */
  test(constraint, condition) {
    const [, not, field, key, sign, right] = must(TEST.exec(constraint));
    const { kind } = this.field(condition, field);
    const operator = sign?.trim();
    const value = { drl: "0" };
    must((kind === "scores") === (key !== undefined) && !(not && sign));
    if (kind === "flag" && (!sign || /^(true|false)$/.test(right)))
      return { field, operator: !not && (operator === "!=") === (right === "false") ? "is" : "not", value };
    must(kind !== "flag" && sign && (kind !== "text" || operator === "==" || operator === "!="));
    if (right === "null") return { field, operator: `${operator} null`, value };
    const compared = this.value(right, condition);
    must(
      "drl" in compared || this.vocabulary.subject(compared.subject).fixed || compared.subject === condition.subject,
    );
    return { field, key: key && unquoted(key), operator, value: compared };
  }

  /** @param {string} drl @param {Condition} [within] @returns {Value} */
  value(drl, within) {
    if (LITERAL.test(drl)) return { drl };
    const [, variable, path, sign, factor] = must(/^(\$\w+)?\.?([a-z][\w.]*)?(?:\s*([*/])\s*(-?\d+))?$/.exec(drl));
    const { condition, field: outer } = must(
      variable ? this.variables.get(variable) : within && { condition: within, field: undefined },
    );
    const field = [outer, path].filter(Boolean).join(".");
    const subject = this.vocabulary.subject(condition.subject);
    must(field ? this.field(condition, field) : subject.id === "actor" || subject.role);
    // A choice names the first condition on its subject.
    must(
      this.conditions.find((one) => one.subject === condition.subject && one.count !== "none") === condition ||
        (!variable && within),
    );
    return { subject: condition.subject, field, scale: sign && ` ${sign} ${factor}` };
  }

  /** @param {string} written @returns {Step} */
  step(written) {
    const statement = must(this.vocabulary.statements.find((one) => readStatement(one, written)));
    const found = readStatement(statement, written) ?? {};
    const valueOf = (/** @type {string} */ name, /** @type {Blank} */ { kind }) => {
      const value = found[name] ? this.value(found[name].trim()) : { drl: kind === "text" ? '""' : "" };
      must(
        kind === "field" || kind === "character"
          ? "subject" in value
          : kind !== "text" || "subject" in value || value.drl.startsWith('"'),
      );
      return value;
    };
    return {
      statement,
      values: Object.fromEntries(Object.entries(statement.blanks).map(([name, blank]) => [name, valueOf(name, blank)])),
    };
  }
}
