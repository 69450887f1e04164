// Writes a built rule as DRL.
import { quoted } from "./blocks.js";
import { writeStatement } from "./statements.js";

/** @typedef {{subject: Subject, type: string, constraints: string[], count: Condition["count"], source?: Condition, variable?: string}} Pattern */

/** Gives the text, and for each of its lines the condition or step that it comes from. @param {Rule} rule @param {string} phase @param {Vocabulary} vocabulary */
export function writeRule(rule, phase, vocabulary) {
  /** @type {Pattern[]} */
  const patterns = [];
  /** @param {Subject} subject @param {string} name */
  const ownerOf = (subject, name) =>
    vocabulary.fieldsOf(subject, rule.occasion).find((field) => field.name === name)?.owner ??
    (subject.type || rule.occasion);

  /** @param {Pattern} pattern */
  function variableOf(pattern) {
    const word = pattern.subject.role?.replace(/[^a-z]/gi, "") || (pattern.subject.id === "actor" ? "actor" : "");
    const main = pattern.type === pattern.subject.type;
    const stem = `$${word && main ? word : word ? word + pattern.type : pattern.type.replace(/^./, (first) => first.toLowerCase())}`;
    const taken = patterns.filter((other) => other.variable?.replace(/\d+$/, "") === stem).length;
    return (pattern.variable ??= stem + (taken > 0 ? taken + 1 : ""));
  }

  /** The parts of one character's sheet share a number. @param {Subject} subject @param {string} type @param {Condition} [source] @returns {Pattern} */
  function patternFor(subject, type, source) {
    const fits = (/** @type {Pattern} */ one) =>
      one.subject === subject && (subject.fixed || (source ? one.source === source : one.count !== "none"));
    const found = patterns.find((one) => fits(one) && one.type === type);
    if (found) return Object.assign(found, { source: found.source ?? source });
    const part = subject.role !== undefined && source?.count !== "none" && patterns.find(fits);
    const scope = part ? `number == ${variableOf(part)}.number` : subject.scope;
    /** @type {Pattern} */
    const pattern = {
      subject,
      type,
      constraints: scope ? [scope] : [],
      count: subject.fixed || part ? "each" : (source?.count ?? "each"),
      source,
    };
    patterns.push(pattern);
    return pattern;
  }

  /** @param {Value} value @param {Pattern} [within] @returns {string} */
  function written(value, within) {
    if ("drl" in value) return value.drl;
    const subject = vocabulary.subject(value.subject);
    const type = value.field ? ownerOf(subject, value.field) : subject.type;
    if (within?.subject === subject && within.type === type) return `${value.field}${value.scale ?? ""}`;
    const pattern = patternFor(subject, type);
    // A variable is bound before it is used.
    if (within && patterns.indexOf(pattern) > patterns.indexOf(within))
      patterns.splice(patterns.indexOf(within), 0, ...patterns.splice(patterns.indexOf(pattern), 1));
    return `${variableOf(pattern)}${value.field ? `.${value.field}` : ""}${value.scale ?? ""}`;
  }

  if (rule.occasion) patternFor(vocabulary.subject("input"), rule.occasion);
  for (const condition of rule.conditions) {
    const subject = vocabulary.subject(condition.subject);
    if (condition.tests.length === 0 && subject.type) patternFor(subject, subject.type, condition);
    for (const { field, key, operator, value } of condition.tests) {
      const pattern = patternFor(subject, ownerOf(subject, field), condition);
      const left = key === undefined ? field : `${field}.of( ${quoted(key)} )`;
      const alone = { is: field, not: `!${field}`, "!= null": `${field} != null`, "== null": `${field} == null` };
      pattern.constraints.push(
        Object.entries(alone).find(([name]) => name === operator)?.[1] ??
          `${left} ${operator} ${written(value, pattern)}`,
      );
    }
  }
  const steps = rule.steps.map(({ statement, values }) =>
    writeStatement(
      statement,
      Object.fromEntries(Object.entries(values).map(([name, value]) => [name, written(value)])),
    ),
  );

  /** @param {Pattern} pattern */
  const lineOf = ({ type, constraints, count, variable }) =>
    `${variable ? `${variable} : ` : { each: "", some: "exists ", none: "not " }[count]}${type}(${constraints.length > 0 ? ` ${constraints.join(", ")} ` : ""})`;
  /** @type {[string, (Condition | Step)?][]} */
  const lines = [
    [`rule ${quoted(rule.name)}${phase === "any" ? "" : `  @phase(${phase})`}`],
    ...rule.annotations.map((annotation) => /** @type {[string]} */ ([`    ${annotation}`])),
    ["when"],
    ...patterns.map((pattern) => /** @type {[string, Condition?]} */ ([`    ${lineOf(pattern)}`, pattern.source])),
    ["then"],
    ...steps.map((step, i) => /** @type {[string, Step]} */ ([`    ${step}`, rule.steps[i]])),
    ["end"],
  ];
  return { text: lines.map(([line]) => line).join("\n"), sources: lines.map(([, source]) => source) };
}
