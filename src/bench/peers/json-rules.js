// The Amar cast for json-rules-engine. Every decision is a rule; the engine has no arithmetic, so JavaScript adds up.
import { Engine } from "json-rules-engine";
import { LADDER, facts } from "./cast.js";

/** An engine keeps the state of one run, and never waits for anything. The first round warms up. */
export const IN_FLIGHT = [1, 1, 1];

/** @typedef {[fact: string, operator: string, value: unknown]} Test */

/** @param {object} params @param {Test[]} tests */
const rule = (params, ...tests) => ({
  event: { type: "found", params },
  conditions: { all: tests.map(([fact, operator, value]) => ({ fact, operator, value })) },
});

/** @param {Engine} engine @param {object} known */
const findings = async (engine, known) => (await engine.run(known)).events.map(({ params }) => params ?? {});

/** @type {Record<number, Test[]>} */
const APPLIES = {
  6: [["active", "equal", true]],
  7: [["step", "greaterThan", -1]],
  13: [["defense", "greaterThan", 0]],
};
/** @type {Record<number, object>} */
const DOES = {
  3: { cost: 0 },
  7: { longer: 1 },
  9: { levels: 1 },
  11: { rolled: 1 },
  13: { pierces: 1 },
  14: { factor: 2 },
  15: { rolled: 1, pierces: 1 },
};

/** @param {number[]} rows @param {typeof APPLIES} applies @param {typeof DOES} does */
const chart = (rows, applies, does) =>
  new Engine(
    rows.map((row, index) =>
      rule({ row, ...does[row] }, ["total", "greaterThanInclusive", index > 0 ? row : -1000], ...(applies[row] ?? [])),
    ),
  );

const charts = {
  critical: chart([1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15], APPLIES, DOES),
  fumble: chart([...Array(16).keys()], {}, {}),
};
const check = new Engine([
  ...["vocal", "somatic"].flatMap((part) =>
    ["moderate", "discreet", "none"].map((use, index) => rule({ [part]: index + 1 }, [part, "equal", use])),
  ),
  ...Object.keys(charts).map((luck) => rule({ luck }, [luck, "equal", true])),
  rule({ resists: 1 }, ["resistible", "equal", true], ["as", "in", ["unwilling", "unaware"]]),
]);
const verdict = new Engine([rule({}, ["total", "greaterThanInclusive", { fact: "needed" }])]);

/** @param {Record<string, any>} request */
export async function cast(request) {
  const { actor, input, target, die, critical, fumble, chartDie, amount, step, metres } = facts(request);
  const { spell, level } = input;
  const known = {
    vocal: input.vocal,
    somatic: input.somatic,
    resistible: spell.resistible,
    as: target.as,
    critical,
    fumble,
  };
  const { vocal = 0, somatic = 0, resists = 0, luck } = Object.assign({}, ...(await findings(check, known)));
  const defense = resists * Math.floor((target.sheet.aptitude + target.sheet.endurance) / 3);
  const total = die + actor.lores[spell.path] - vocal - somatic;
  const against = spell.dr + level + defense;
  const rows = luck
    ? await findings(charts[luck], { total: chartDie + actor.aptitude, active: spell.active, step, defense })
    : [{}];
  const {
    row,
    cost = 1,
    longer = 0,
    levels = 0,
    rolled = 0,
    pierces = 0,
    factor = 1,
  } = rows.reduce((one, other) => (other.row > one.row ? other : one));
  const success = (await findings(verdict, { total, needed: against - pierces * defense })).length > 0;
  const result = { total, against, row, success, aptitude: actor.aptitude - cost };
  if (!success) return result;
  const duration = step < 0 ? spell.duration : LADDER[step + level - 1 + longer];
  return {
    ...result,
    effectLevel: (level + levels + rolled * amount) * factor,
    duration:
      factor === 1 ? duration : duration.replace(/(\d+) (\w+?)s?$/, (_, count, unit) => `${factor * count} ${unit}s`),
    range: `${metres * level * factor} m`,
  };
}
