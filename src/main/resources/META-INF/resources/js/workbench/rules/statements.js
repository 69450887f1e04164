// What a built rule can do. One template both writes a statement and reads it back.

/**
 * @typedef {object} Blank
 * @property {string} label
 * @property {"number" | "text" | "flag" | "character" | "field" | "value"} kind a value is of the kind of the field before it
 * @property {string} [names] which of the game's names it offers
 * @property {string[]} [choices]
 * @property {string} [start] its first value, as DRL
 */
/** @typedef {{name: string, drl: string, phase: string, blanks: Record<string, Blank>}} Statement what stands in [ ] is left out while its blank is empty */

/** @type {(label: string, start?: string) => Blank} */
const number = (label, start = "1") => ({ label, kind: "number", start });
/** @type {(label: string, start?: string, names?: string) => Blank} */
const text = (label, start = "", names = undefined) => ({ label, kind: "text", start: `"${start}"`, names });

const term = { amount: number("Amount"), reason: text("Called in the ruling", "house rule") };
const roll = { roll: text("Roll or chart", "check", "roll or chart") };
const chart = text("Chart", "", "chart");
/** @type {Blank} */
const field = { label: "Field", kind: "field" };
/** @type {Record<string, Blank>} */
const effect = {
  who: { label: "On", kind: "character" },
  name: text("Effect", "", "effect"),
  kind: text("Kind, if any", "", "kind"),
  amount: number("Strength, if any", ""),
};
const span = text("Lasts, such as 1 hour");
const question = { name: text("Name of the question", "question"), words: text("Question") };
const EFFECT = "insert( Effect.on( {who}, {name} )[.ofKind( {kind} )][.worth( {amount} )]";

/** @type {[name: string, phase: string, drl: string, blanks: Record<string, Blank>][]} */
const TABLE = [
  ["Add to the roll", "modify", "insert( Term.toRoll( {amount}, {reason} ) );", term],
  ["Add to the number to beat", "modify", "insert( Term.against( {amount}, {reason} ) );", term],
  ["Add to rolls on a chart", "modify", "insert( Term.onChart( {chart}, {amount}, {reason} ) );", { chart, ...term }],
  ["Give advantage", "modify", "insert( new Advantage( {roll} ) );", roll],
  ["Give disadvantage", "modify", "insert( new Disadvantage( {roll} ) );", roll],
  ["Throw other dice", "roll", 'insert( new RollDie( "check", {dice} ) );', { dice: text("Dice", "2d10") }],
  ["Throw a roll again", "react", "insert( new Reroll( {roll} ) );", roll],
  ["Raise a field", "apply", "{field} += {amount};", { field, amount: number("By") }],
  ["Lower a field", "apply", "{field} -= {amount};", { field, amount: number("By") }],
  ["Set a field", "apply", "{field} = {value};", { field, value: { label: "To", kind: "value", start: "0" } }],
  ["Give an effect", "apply", `${EFFECT}[.lasting( {span} )] );`, { ...effect, span }],
  ["Give an effect until a rest", "apply", `${EFFECT}.untilRest() );`, effect],
  [
    "Mark the place",
    "apply",
    "insert( Effect.onThisPlace( {name} )[.lasting( {span} )] );",
    { name: effect.name, span },
  ],
  [
    "Roll on a chart",
    "resolve",
    "insert( new RollOnChart( {chart}[, {dice}] ) );",
    { chart, dice: text("Dice, unless the chart names its own") },
  ],
  ["Refuse", "permit", "insert( new Refusal( {why} ) );", { why: text("Because") }],
  ["Wait for the GM's approval", "permit", "insert( new NeedsGm( {why} ) );", { why: text("Because") }],
  ["Ask the player yes or no", "prepare", 'insert( Question.toPlayer( {name}, {words}, "yes", "no" ) );', question],
  ["Ask the GM yes or no", "prepare", 'insert( Question.toGm( {name}, {words}, "yes", "no" ) );', question],
  ["Tag the ruling", "resolve", "insert( new Tag( {tag} ) );", { tag: text("Tag", "", "tag") }],
  ["Add words to the summary", "apply", "insert( new Aside( {words} ) );", { words: text("Words") }],
  ["Leave the GM a note", "apply", "insert( new Note( {words} ) );", { words: text("Note") }],
];

/** @type {Statement[]} */
export const STATEMENTS = TABLE.map(([name, phase, drl, blanks]) => ({ name, phase, drl, blanks }));

/** @param {Statement} statement @param {Record<string, string>} values as DRL, by blank */
export const writeStatement = ({ drl }, values) =>
  drl
    .replace(/\[([^\]]*\{(\w+)}[^\]]*)]/g, (_, part, name) => (["", '""'].includes(values[name]) ? "" : part))
    .replace(/\{(\w+)}/g, (_, name) => values[name] || "0");

/** The DRL in each blank, if the text is this statement. @param {Statement} statement @param {string} written @returns {Record<string, string | undefined> | undefined} */
export function readStatement({ drl }, written) {
  const source = drl.replace(/\{(\w+)}|\w+|\s+|./g, (token, name) => {
    if (name) return `\\s*(?<${name}>"(?:\\\\.|[^"\\\\])*"|[-$\\w][-$\\w.*/ ]*?)`;
    if (token === "[" || token === "]") return token === "[" ? "(?:" : ")?";
    return token.trim() === "" ? "" : `\\s*${/\w/.test(token) ? token : `\\${token}`}`;
  });
  const found = new RegExp(`^${source}$`).exec(written.trim());
  return found ? { ...found.groups } : undefined;
}
