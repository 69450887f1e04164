// Rulings that wait for a die or a word.
import { box, h, hint, problem } from "../dom.js";
import { button } from "../feedback.js";
import { group } from "../form.js";
import { prompt } from "../prompt.js";
import { label } from "../words.js";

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
function card({ api, book, gm, table, refresh }, { id: entry, play, ruling, error }) {
  const path = `/waiting/${entry}`;
  const answer = (/** @type {Answers} */ more) => api.once(path, more).then(refresh);
  const action = book.actions.find(({ id }) => id === play?.action);
  const needs = ruling?.needs ?? {};
  const name = table.characters.find(({ id }) => id === play?.actor)?.name ?? "Everyone";
  const input = gm && needs.input && group(book.part("input", action), play?.input, book.context());
  // The form leaves out what is at its default, and the server keeps what is left out.
  const cleared = Object.fromEntries(Object.keys(play?.input ?? {}).map((field) => [field, null]));
  return box(
    "card urgent",
    box(
      "row apart",
      h("h2", {}, `${name}: ${label(play?.action ?? "")}`),
      gm && button("Cancel it", () => api.send("DELETE", path), { class: "quiet" }),
    ),
    error && problem(error.detail),
    input
      ? [
          hint(needs.question ?? ""),
          input.element,
          box(
            "row",
            button("Rule on it", () => answer({ input: { ...cleared, ...input.read() } }), { class: "primary" }),
          ),
        ]
      : ruling && (gm || needs.who !== "gm")
        ? prompt(needs, answer)
        : hint("Waiting for the GM."),
  );
}
