// A table, for its GM or for one player. The server decides what each may see.
import { box, fill, h, hint, problem } from "../dom.js";
import { settled } from "../feedback.js";
import { tableApi } from "../keyring.js";
import { openRulebook } from "../rulebook.js";
import { clock } from "../words.js";
import { actPanel } from "./act.js";
import { charactersView } from "./characters.js";
import { gmTools } from "./gm-tools.js";
import { logPanel } from "./log.js";
import { waitingPanel } from "./waiting.js";

/** @param {string} id @param {string} you @param {AbortSignal} leaving */
export async function tablePage(id, you, leaving) {
  const api = tableApi(id, you);
  /** @type {Log} */
  const recent = await api.get("/log?order=newest&limit=30");
  /** @type {Session} */
  const session = {
    api,
    gm: you === "gm",
    table: await api.get(""),
    book: await openRulebook(api.at("/rules")),
    refresh: settled(40, reload),
  };
  const [heading, tools, faults, characters] = [box(""), box("row"), box("stack"), box("stack")];
  const connection = h("small", { role: "status" });
  const [act, waiting, log] = [actPanel(session), waitingPanel(session), logPanel(session, recent)];

  async function reload() {
    // Without a connection the table stays as it was, and is read again when the stream is back.
    session.table = await api.get("").catch(() => session.table);
    if (session.table.rulesVersion !== session.book.rulesVersion) session.book = await openRulebook(api.at("/rules"));
    draw();
  }

  function draw() {
    const { name, world, faults: broken = [] } = session.table;
    fill(
      heading,
      h("h1", {}, name),
      hint(
        [session.book.name, clock(Number(world.time)), world.place, session.table.status?.replace(/\.$/, "")]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    fill(tools, session.gm && gmTools(session));
    fill(
      faults,
      broken.map((fault) =>
        problem(
          `The house rules no longer fit the game, so the table plays on under its last working rules. ${fault.file}:${fault.line}: ${fault.message}`,
        ),
      ),
    );
    fill(characters, charactersView(session));
    act.update();
    waiting.update();
  }

  const onEntry = (/** @type {Entry} */ entry) => {
    log.add(entry);
    session.refresh();
  };
  const onState = (/** @type {boolean} */ live) => {
    fill(connection, live ? "Live" : "Reconnecting…");
    if (live) session.refresh();
  };
  api
    .follow(recent.entries[0]?.id ?? "0", onEntry, onState, leaving)
    .catch(() => fill(faults, problem("This key no longer opens the table. Ask for a new link.")));
  draw();
  return [
    box("row apart", heading, tools),
    faults,
    box(
      "columns",
      characters,
      box("stack", waiting.element, act.element),
      h(
        "section",
        { class: "card", "aria-label": "Log" },
        box("row apart", h("h2", {}, "Log"), connection),
        log.element,
      ),
    ),
  ];
}
