// The log, newest first.
import { whatChanged } from "../changes.js";
import { box, fold, h, hint } from "../dom.js";
import { button } from "../feedback.js";
import { prompt } from "../prompt.js";
import { rulingView } from "../ruling.js";

/** @param {Session} session @param {Log} recent */
export function logPanel(session, recent) {
  const entries = h("ol", { class: "log", "aria-live": "polite" });
  const empty = hint("Nothing has happened yet.");
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  let next = recent.next;

  /** A step of a ruling that is still waiting shows under Waiting instead. @param {Entry} entry */
  function line(entry) {
    const element = entryView(session, entry);
    element.hidden = Boolean(entry.ruling?.needs);
    shown.set(entry.id, element);
    empty.remove();
    return element;
  }

  /** @param {Log} page */
  function addOlder(page) {
    entries.append(...page.entries.map(line));
    next = page.next;
    older.hidden = !next;
  }

  const older = button("Older entries", async () =>
    addOlder(await session.api.get(`/log?order=newest&limit=50&after=${next}`)),
  );
  const element = box("stack", empty, entries, older);
  addOlder(recent);
  return {
    element,
    /** @param {Entry} entry */
    add(entry) {
      entries.prepend(line(entry));
      const about = shown.get(entry.about ?? "");
      if (entry.kind === "undo") about?.classList.add("undone");
      about?.querySelector(".choices")?.remove();
    },
  };
}

/** @param {Session} session @param {Entry} entry */
function entryView({ api, book, gm, table }, { id, at, summary, ruling, play, audience, undone }) {
  const time = new Date(at).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
  const actor = table.characters.find((character) => character.id === play?.actor)?.name;
  const record = (/** @type {Answers} */ choices) => api.send("POST", `/log/${id}/choices`, choices);
  return h(
    "li",
    { class: undone && "undone", "data-tone": ruling && (ruling.outcome ?? ruling.status) },
    h("p", {}, summary),
    ruling?.notes?.filter((note) => note.kind === "gm").map((note) => hint(note.text)),
    ruling && whatChanged(ruling).map((line) => hint(line)),
    h(
      "small",
      {},
      [`Entry ${id}`, actor, time, play?.byHand?.length && "thrown by hand", audience === "gm" && "GM only"]
        .filter(Boolean)
        .join(" · "),
    ),
    gm &&
      !undone &&
      ruling &&
      box(
        "stack choices",
        ruling.openChoices?.map((choice) => prompt(choice, record)),
      ),
    ruling?.trace && fold("Reasons", () => rulingView(ruling, { system: book.id, table: api })),
  );
}
