// What a character can do, as things to tap. The rules say which: an input marked @suggest names a field of the sheet.
import { box, fill, h, labelled, select, toggle } from "../dom.js";
import { lackingFromGm } from "../odds.js";
import { label, namesIn, percent } from "../words.js";

const FURTHER_BUTTONS = 2;
const MOST_ODDS = 40;

/** @param {Rulebook} book @param {Action} action @returns {{input: string, held: string} | undefined} */
export function suggestionOf(book, action) {
  const [input, field] =
    Object.entries(book.part("input", action).properties ?? {}).find(([, one]) => one["x-suggest"]) ?? [];
  return input && field?.["x-suggest"] ? { input, held: field["x-suggest"] } : undefined;
}

/** Each field of the sheet gives things to the first of the players' actions that takes them. @param {Rulebook} book @param {Fields} sheet */
export function thingsOf(book, sheet) {
  const taken = new Set();
  return book.actions.flatMap((action) => {
    const suggestion = action.forPlayers ? suggestionOf(book, action) : undefined;
    if (!suggestion || taken.has(suggestion.held)) return [];
    taken.add(suggestion.held);
    return [{ action, ...suggestion, names: namesIn(sheet[suggestion.held]) }];
  });
}

/** @param {Session} session @param {Character} actor @param {(action: string, thing?: string) => void} choose */
export function tapsView(session, { id, sheet = {} }, choose) {
  const { api, book, gm } = session;
  const actions = book.actions.filter((action) => (gm || action.forPlayers) && !action.automatic);
  const things = thingsOf(book, sheet);
  /** @type {(() => Promise<void>)[]} */
  const oddsToRead = [];

  /** @param {Action} action @param {string} [thing] @param {Fields} [input] */
  function tap(action, thing, input) {
    const odds = h("small", {}, action.secret && !gm ? "secret odds" : "");
    const read = () =>
      api.send("POST", `/actions/${action.id}/odds`, { actor: id, input }).then(
        (/** @type {Odds} */ { refusal, outcomes }) => fill(odds, refusal ? "not now" : percent(outcomes.success ?? 0)),
        (error) => fill(odds, lackingFromGm(error, book.part("input", action)) && "GM's call"),
      );
    if (input && (gm || !action.secret)) oddsToRead.push(read);
    const button = toggle([thing ?? label(action.id), " ", odds], false, () => choose(action.id, thing));
    button.name = [action.id, thing].filter(Boolean).join(":");
    return button;
  }

  const plain = actions.filter((action) => action.forPlayers && !things.some((some) => some.action === action));
  const other = select(
    [["", "More…"], ...actions.map(/** @returns {[string, string]} */ (one) => [one.id, label(one.id)])],
    "",
    (next) => choose(next),
  );
  other.name = "action";
  const element = box(
    "stack taps",
    things.map(
      ({ action, input, names }) =>
        names.length > 0 &&
        h(
          "fieldset",
          {},
          h("legend", {}, label(action.id)),
          box(
            "row things",
            names.map((name) => tap(action, name, { [input]: name })),
          ),
        ),
    ),
    box(
      "row",
      plain.slice(0, FURTHER_BUTTONS).map((action) => tap(action)),
      labelled("Action", other),
    ),
  );

  // One at a time, so that they never hold up the cast itself.
  async function readOdds() {
    for (const read of oddsToRead.slice(0, MOST_ODDS)) if (element.isConnected) await read();
  }
  setTimeout(readOdds);
  return element;
}

/** @param {HTMLElement} taps @param {string} action @param {string} [thing] */
export function showChosen(taps, action, thing) {
  const name = [action, thing].filter(Boolean).join(":");
  const buttons = [...taps.querySelectorAll("button[name]")];
  buttons.forEach((button) => (button.ariaPressed = String(button.getAttribute("name") === name)));
  const other = /** @type {HTMLSelectElement | null} */ (taps.querySelector("select[name=action]"));
  if (other) other.value = buttons.some((button) => button.ariaPressed === "true") ? "" : action;
}
