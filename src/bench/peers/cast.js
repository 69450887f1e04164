// What both peers leave to their host, as Spellcourt leaves it to Java: reading dice, and splitting a figure from its unit.

export const LADDER = [
  "1 round",
  "2 rounds",
  "5 rounds",
  "1 minute",
  "2 minutes",
  "5 minutes",
  "10 minutes",
  "30 minutes",
  "1 hour",
  "2 hours",
  "6 hours",
  "12 hours",
  "1 day",
];

/** @param {number[]} faces */
function o6(faces = [0]) {
  const [first] = faces;
  const value = first + (first === 6 ? faces.length - 2 : first === 1 ? 2 - faces.length : 0);
  return { value, doubled: faces.some((face, index) => face === first && faces[index + 1] === first) };
}

/** @param {Record<string, any>} request */
export function facts({ actor, input, others, rolls }) {
  const check = o6(rolls.check);
  return {
    actor,
    input,
    target: others[0],
    die: check.value,
    critical: check.doubled && rolls.check[0] === 6,
    fumble: check.doubled && rolls.check[0] === 1,
    chartDie: o6(rolls.criticals ?? rolls.fumbles).value,
    amount: rolls.amount?.[0] ?? 0,
    step: LADDER.indexOf(input.spell.duration),
    metres: parseInt(input.spell.range),
  };
}
