// The log, newest first.
import { whatChanged } from "../changes.js";
import { box, fold, h, hint } from "../dom.js";
import { button } from "../feedback.js";
import { choicePrompt } from "../prompt.js";
import { rulingView, targetResults } from "../ruling.js";
import { isDecided } from "./session.js";

/** A step of a ruling that is still waiting is not listed. @param {Session} session @returns {(Part | false)[]} */
export function logParts(session) {
  const { entries, older } = session;
  const answered = new Set(entries.filter(({ kind, undone }) => kind !== "undo" && !undone).map(({ about }) => about));
  return [
    entries.length === 0 && ["empty", () => h("li", {}, hint("Nothing has happened yet."))],
    ...entries
      .filter(({ ruling }) => !ruling || isDecided(ruling))
      .map(
        /** @returns {Part} */ (entry) => {
          const asks = session.gm && !entry.undone && !answered.has(entry.id);
          return [[entry.id, entry.undone, asks], () => entryView(session, entry, asks)];
        },
      ),
    older !== undefined && [
      "older",
      () =>
        h(
          "li",
          {},
          button("Older entries", () => session.readOlder()),
        ),
    ],
  ];
}

/** @param {Session} session @param {Entry} entry @param {boolean} asks whether its open choices are still to be made */
function entryView(session, { id, at, kind, summary, ruling, play, audience, undone }, asks) {
  const time = new Date(at).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });

  return h(
    "li",
    { class: undone && "undone", "data-tone": ruling && (ruling.outcome ?? ruling.status) },
    h("p", {}, kind === "choice" && h("b", {}, "With the GM's choice: "), summary),
    ruling && targetResults(ruling, session.sources),
    ruling?.notes?.filter((note) => note.kind === "gm").map((note) => hint(note.text)),
    ruling && whatChanged(ruling).map((line) => hint(line)),
    h(
      "small",
      {},
      [
        `Entry ${id}`,
        time,
        play?.byHand?.length && "thrown by hand",
        audience === "gm" && "GM only",
        undone && "taken back",
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    asks && ruling && openChoices(session, id, ruling),
    ruling?.trace && fold("Reasons", () => rulingView(ruling, session.sources)),
  );
}

/** @param {Session} session @param {string} entry @param {Ruling} ruling */
export const openChoices = (session, entry, ruling) =>
  box(
    "stack",
    ruling.openChoices?.map((choice) => choicePrompt(choice, (made) => session.play(`/log/${entry}/choices`, made))),
  );
