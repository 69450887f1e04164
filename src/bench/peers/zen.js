// The Amar cast as a GoRules ZEN decision graph. Its charts are visited only on a critical or a fumble.
import { ZenEngine } from "@gorules/zen-engine";
import { LADDER, facts } from "./cast.js";

/** @param {string} id @param {Record<string, string>} values @param {boolean} passThrough */
const expressions = (id, values, passThrough) => ({
  id,
  name: id,
  type: "expressionNode",
  content: { passThrough, expressions: Object.entries(values).map(([key, value]) => ({ id: key, key, value })) },
});

/** The first row that fits wins, which is also the step to a row that applies. @param {string} id @param {[number, string?][]} rows */
const chart = (id, rows) => ({
  id,
  name: id,
  type: "decisionTableNode",
  content: {
    hitPolicy: "first",
    passThrough: true,
    inputs: [
      { id: "total", name: "total", field: "chartDie + actor.aptitude" },
      { id: "applies", name: "applies" },
    ],
    outputs: [{ id: "row", name: "row", field: "row" }],
    rules: rows.map(([row, applies = ""], index) => ({
      _id: `${row}`,
      total: index === rows.length - 1 ? "" : `>= ${row}`,
      applies,
      row: `${row}`,
    })),
  },
});

/** @param {string} use */
const penalty = (use) => `(${use} == 'full' ? 0 : ${use} == 'moderate' ? 1 : ${use} == 'discreet' ? 2 : 3)`;
const ladder = (/** @type {(step: string) => string} */ spell) => JSON.stringify(LADDER.map(spell));

const nodes = [
  { id: "in", name: "in", type: "inputNode" },
  expressions(
    "check",
    {
      defense:
        "input.spell.resistible and target.as != 'willing' ? floor((target.sheet.aptitude + target.sheet.endurance) / 3) : 0",
      total: `die + actor.lores[input.spell.path] - ${penalty("input.vocal")} - ${penalty("input.somatic")}`,
      against: "input.spell.dr + input.level + $.defense",
    },
    true,
  ),
  {
    id: "luck",
    name: "luck",
    type: "switchNode",
    content: {
      hitPolicy: "first",
      statements: [
        { id: "criticals", condition: "critical" },
        { id: "fumbles", condition: "fumble" },
        { id: "result", condition: "" },
      ],
    },
  },
  chart("criticals", [
    [15],
    [14],
    [13, "defense > 0"],
    [12],
    [11],
    [10],
    [9],
    [7, "step >= 0"],
    [6, "input.spell.active"],
    [5],
    [4],
    [3],
    [2],
    [1],
  ]),
  chart(
    "fumbles",
    Array.from({ length: 16 }, (_, index) => [15 - index]),
  ),
  expressions(
    "result",
    {
      total: "total",
      against: "against",
      row: "row",
      boon: "critical ? row : 0",
      success: "total >= against - ($.boon in [13, 15] ? defense : 0)",
      aptitude: "actor.aptitude - ($.boon == 3 ? 0 : 1)",
      effectLevel:
        "$.success ? (input.level + ($.boon == 9 ? 1 : $.boon in [11, 15] ? amount : 0)) * ($.boon == 14 ? 2 : 1) : null",
      duration: `not $.success ? null : step < 0 ? input.spell.duration : $.boon == 14 ? ${ladder((step) => `${2 * parseInt(step)} ${step.split(" ")[1].replace(/s?$/, "s")}`)}[step + input.level - 1] : ${ladder(String)}[step + input.level - ($.boon == 7 ? 0 : 1)]`,
      range: "$.success ? string(metres * input.level * ($.boon == 14 ? 2 : 1)) + ' m' : null",
    },
    false,
  ),
  { id: "out", name: "out", type: "outputNode" },
];

const edges = [
  ["in", "check"],
  ["check", "luck"],
  ["luck", "criticals"],
  ["luck", "fumbles"],
  ["luck", "result"],
  ["criticals", "result"],
  ["fumbles", "result"],
  ["result", "out"],
].map(([sourceId, targetId]) => ({
  id: sourceId + targetId,
  sourceId,
  targetId,
  sourceHandle: sourceId === "luck" ? targetId : undefined,
}));

/** The first round warms up. */
export const IN_FLIGHT = [1, 1, 8, 64, 512];

const decision = new ZenEngine().createDecision({ nodes, edges });

/** @param {Record<string, any>} request */
export const cast = async (request) => (await decision.evaluate(facts(request))).result;
