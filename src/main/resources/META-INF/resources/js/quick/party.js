// The state of the first page, which this browser keeps for each game.
import { toast } from "../feedback.js";
import { fieldsOf } from "../words.js";

const MOST_STEPS_BACK = 20;

/**
 * @typedef {{characters: Fields[], world: Fields, actor: number, targets: Record<string, string>, ruling?: Ruling}} Scene
 * @typedef {Scene & {action: string, inputs: Record<string, Fields>, options: Fields, variants: string[], earlier: Scene[]}} Party
 */

/** @param {string} system @returns {Party | undefined} */
export const storedParty = (system) => JSON.parse(localStorage.getItem(`party:${system}`) ?? "null") ?? undefined;

/** @param {string} system @param {Party} party */
export function store(system, party) {
  try {
    localStorage.setItem(`party:${system}`, JSON.stringify(party));
  } catch {
    toast("This browser has no room to keep the characters, so a reload would lose the latest changes.");
  }
}

/** @param {Action} action @returns {Party} */
export const newParty = (action) => ({
  ...sceneOf(action),
  action: action.id,
  inputs: { [action.id]: action.example.input ?? {} },
  options: {},
  variants: [],
  earlier: [],
});

/** @param {Action} action @returns {Scene} */
export function sceneOf({ example: { actor = {}, others = [], world = {} } }) {
  return {
    characters: [actor, ...others.map(({ sheet }) => sheet ?? {})],
    world,
    actor: 0,
    targets: Object.fromEntries(others.map(({ as }, index) => [index + 1, as])),
    ruling: undefined,
  };
}

/** A change that can be taken back. @param {Party} party @param {Partial<Scene>} change */
export function advance(party, change) {
  const { characters, world, actor, targets, ruling } = party;
  party.earlier = [...party.earlier, structuredClone({ characters, world, actor, targets, ruling })].slice(
    -MOST_STEPS_BACK,
  );
  Object.assign(party, change);
}

/** @param {Party} party */
export const takeBack = (party) => Object.assign(party, { ruling: undefined }, party.earlier.pop());

/** The places of the characters who do not act, in the order of a request's others. @param {Party} party */
export const othersOf = (party) => [...party.characters.keys()].filter((index) => index !== party.actor);

/** Those who are not named are there all the same. Fields that the rules no longer have are left out. @param {Party} party @param {Rulebook} book @param {Action} action */
export function requestOf(party, book, action) {
  const fitted = (/** @type {unknown} */ value, /** @type {Schema} */ schema) =>
    Object.fromEntries(Object.entries(fieldsOf(value)).filter(([name]) => schema.properties?.[name]));
  const unnamed = action.forEveryone ? action.roles[0] : "bystander";
  return {
    actor: fitted(party.characters[party.actor], book.sheet),
    input: fitted(party.inputs[action.id], book.part("input", action)),
    others: othersOf(party).map((index) => ({
      as: action.roles.includes(party.targets[index]) ? party.targets[index] : unnamed,
      sheet: fitted(party.characters[index], book.sheet),
    })),
    world: fitted(party.world, book.part("world")),
    options: fitted(party.options, book.part("options")),
    variants: party.variants,
  };
}

/** @param {Party} party @param {Ruling} ruling */
export function apply(party, ruling) {
  const others = othersOf(party);
  const characters = party.characters.map((sheet, index) =>
    index === party.actor ? (ruling.actor ?? sheet) : (ruling.others?.[others.indexOf(index)]?.sheet ?? sheet),
  );
  advance(party, { characters, world: ruling.world ?? party.world, ruling });
}
