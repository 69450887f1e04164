// Rulings that wait for a die or a word.
import { beside, box, h, hint, problem } from "../dom.js";
import { button } from "../feedback.js";
import { group } from "../form.js";
import { prompt } from "../prompt.js";
import { label } from "../words.js";
import { othersControl } from "./act.js";

/** @param {Session} session */
export function waitingPanel(session) {
  const element = h("section", { class: "stack", "aria-label": "Waiting", "aria-live": "polite" });
  /** @type {Map<string, HTMLElement>} */
  let cards = new Map();
  return {
    element,
    /** A card that is being filled in stays as it is. */
    update() {
      const focused = element.contains(document.activeElement);
      const next = new Map(
        session.table.waiting.map((entry) => [
          entry.id,
          cards.get(entry.id) ?? element.appendChild(card(session, entry)),
        ]),
      );
      cards.forEach((old, id) => next.has(id) || old.remove());
      cards = next;
      if (focused && !element.contains(document.activeElement)) element.querySelector("button")?.focus();
    },
  };
}

/** @param {Session} session @param {Entry} entry */
function card(session, entry) {
  const { api, book, gm, table, refresh } = session;
  const { play, ruling, error } = entry;
  const path = `/waiting/${entry.id}`;
  const answer = (/** @type {Answers} */ more) => api.once(path, more).then(refresh);
  const action = book.actions.find(({ id }) => id === play?.action);
  const needs = ruling?.needs ?? {};
  const name = table.characters.find(({ id }) => id === play?.actor)?.name ?? "Everyone";
  return box(
    "card urgent",
    box(
      "row apart",
      h("h2", {}, `${name}: ${label(play?.action ?? "")}`),
      gm && button("Cancel it", () => api.send("DELETE", path), { class: "quiet" }),
    ),
    error && problem(error.detail),
    gm && action && (needs.input || needs.choice === "approval")
      ? wholeRequest(session, action, entry, answer)
      : ruling && (gm || needs.who !== "gm")
        ? prompt(needs, answer)
        : hint("Waiting for the GM."),
  );
}

/** The GM sees all that was asked, and may change it. @param {Session} session @param {Action} action @param {Entry} entry @param {(more: Answers) => unknown} answer */
function wholeRequest(session, action, { play = {}, ruling }, answer) {
  const { book } = session;
  const approving = ruling?.needs?.choice === "approval";
  const input = group(book.part("input", action), play.input, book.context());
  const unthrown = Object.keys(ruling?.rolls ?? {}).length === 0;
  const others =
    unthrown &&
    action.roles.length > 0 &&
    !play.npcs &&
    othersControl(session, action, () => play.actor, play.others ?? []);
  const hidden = h("input", { type: "checkbox", checked: Boolean(play.private) });
  // The form leaves out what is at its default, and the server keeps what is left out.
  const cleared = Object.fromEntries(Object.keys(play.input ?? {}).map((field) => [field, null]));
  const goOn = () =>
    answer({
      input: { ...cleared, ...input.read() },
      others: others ? /** @type {Answers["others"]} */ (others.read() ?? []) : undefined,
      private: hidden.checked,
      choices: approving ? { approval: "yes" } : undefined,
    });
  return [
    hint(ruling?.needs?.question ?? ""),
    input.element,
    others && others.element,
    unthrown && beside("Keep it from the players", hidden),
    box(
      "row",
      button(approving ? "Allow it" : "Rule on it", goOn, { class: "primary" }),
      play.byPlayer && button("Turn it down", () => answer({ choices: { approval: "no" } })),
    ),
  ];
}
