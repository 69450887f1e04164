// The Amar cast for json-rules-engine. It only matches, so the arithmetic is JavaScript around it.
import { Engine } from "json-rules-engine";
import { LADDER, facts } from "./cast.js";

const PENALTY = { full: 0, moderate: 1, discreet: 2, none: 3 };
/** @type {Record<number, object>} */
const APPLIES = { 6: { fact: "active", operator: "equal", value: true }, 7: { fact: "step", operator: "greaterThan", value: -1 }, 13: { fact: "defense", operator: "greaterThan", value: 0 } };

/** @param {number[]} rows @param {Record<number, object>} applies */
const chart = (rows, applies) => new Engine(rows.map((row, index) => ({
  conditions: { all: [index > 0 && { fact: "total", operator: "greaterThanInclusive", value: row }, applies[row]].filter(Boolean) },
  event: { type: "row", params: { row } },
})));

const criticals = chart([1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15], APPLIES);
const fumbles = chart([...Array(16).keys()], {});
const check = new Engine([
  { event: { type: "resists" }, conditions: { all: [{ fact: "resistible", operator: "equal", value: true }, { fact: "as", operator: "notEqual", value: "willing" }] } },
  { event: { type: "critical" }, conditions: { all: [{ fact: "critical", operator: "equal", value: true }] } },
  { event: { type: "fumble" }, conditions: { all: [{ fact: "fumble", operator: "equal", value: true }] } },
]);
const verdict = new Engine([{ event: { type: "success" }, conditions: { all: [{ fact: "total", operator: "greaterThanInclusive", value: { fact: "needed" } }] } }]);

/** @param {Record<string, any>} request */
export async function cast(request) {
  const { actor, input, target, die, critical, fumble, chartDie, amount, step, metres } = facts(request);
  const { spell, level } = input;
  const found = (await check.run({ resistible: spell.resistible, as: target.as, critical, fumble })).events.map(({ type }) => type);
  const defense = found.includes("resists") ? Math.floor((target.sheet.aptitude + target.sheet.endurance) / 3) : 0;
  const total = die + actor.lores[spell.path] - PENALTY[input.vocal] - PENALTY[input.somatic];
  const against = spell.dr + level + defense;
  const drawn = await (found.includes("critical") ? criticals : found.includes("fumble") ? fumbles : undefined)?.run({ total: chartDie + actor.aptitude, active: spell.active, step, defense });
  const row = drawn && Math.max(...drawn.events.map(({ params }) => params?.row));
  const boon = critical ? row : 0;
  const success = (await verdict.run({ total, needed: against - (boon === 13 || boon === 15 ? defense : 0) })).events.length > 0;
  const result = { total, against, row, success, aptitude: actor.aptitude - (boon === 3 ? 0 : 1) };
  if (!success) return result;
  const factor = boon === 14 ? 2 : 1;
  const duration = step < 0 ? spell.duration : LADDER[step + level - (boon === 7 ? 0 : 1)];
  return {
    ...result,
    effectLevel: (level + (boon === 9 ? 1 : boon === 11 || boon === 15 ? amount : 0)) * factor,
    duration: factor === 1 ? duration : duration.replace(/(\d+) (\w+?)s?$/, (_, count, unit) => `${2 * count} ${unit}s`),
    range: `${metres * level * factor} m`,
  };
}
