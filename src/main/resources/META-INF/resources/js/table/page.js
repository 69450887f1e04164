// A table, for its GM or for one player. The server decides what each may see.
import { box, h, problem, redraw } from "../dom.js";
import { clock } from "../words.js";
import { actPanel } from "./act.js";
import { characterParts } from "./characters.js";
import { gmTools } from "./gm-tools.js";
import { logParts } from "./log.js";
import { Session } from "./session.js";
import { watch } from "./stream.js";
import { waitingPanel } from "./waiting.js";

const MOST_STATES = 20;

/** @param {string} id @param {string} you @param {AbortSignal} leaving */
export async function tablePage(id, you, leaving) {
  const session = await Session.open(id, you, leaving);
  const [top, characters] = [box("stack"), box("stack")];
  const bar = box("row apart table-bar");
  const log = h("ol", { class: "log" });
  const [act, waiting] = [actPanel(session), waitingPanel(session)];

  const closed = new AbortController();

  session.draw = () => {
    const { table, book, failure, shutOut } = session;
    const { name, world, faults = [], status = "" } = table;
    const when = [status.replace(/\.$/, ""), clock(Number(world.time)), world.place].filter(Boolean).join(" · ");
    const connection = shutOut ? "Closed" : session.streaming && !failure ? "Live" : "Reconnecting…";
    const states = table.characters.flatMap((one) => (one.status ? [`${one.name}: ${one.status.join("; ")}`] : []));
    if (shutOut) closed.abort();
    document.title = `${table.waiting.length > 0 ? `(${table.waiting.length}) ` : ""}${name} · Spellcourt`;
    redraw(bar, [
      [[name, when], () => box("", h("h1", {}, name), h("small", {}, when))],
      [
        connection,
        () =>
          box(
            "row",
            h("a", { class: "soft", href: session.sources.rulebook, target: "_blank" }, "Rulebook"),
            h("small", { role: "status", "data-tone": connection === "Live" ? "success" : "failure" }, connection),
          ),
      ],
    ]);
    redraw(top, [
      shutOut && ["closed", () => problem(failure)],
      faults.length > 0 && [
        faults,
        () =>
          problem(
            [
              "The house rules no longer fit the game, so the table plays on under its last working rules.",
              ...faults.map((fault) => `${fault.file}:${fault.line}: ${fault.message}`),
            ].join("\n"),
          ),
      ],
      session.gm && [
        { states },
        () =>
          box(
            "row",
            states.slice(0, MOST_STATES).map((words) => h("span", { class: "chip status" }, words)),
          ),
      ],
      session.gm && [[book.rulesVersion, Boolean(table.lastChange)], () => box("row", gmTools(session))],
    ]);
    act.draw();
    redraw(characters, characterParts(session));
    redraw(log, logParts(session));
    waiting.draw();
  };

  const onState = (/** @type {boolean} */ live) => {
    session.streaming = live;
    session.draw();
  };
  watch(session.api, session.refresh, onState, AbortSignal.any([leaving, closed.signal]));
  session.draw();
  return [
    bar,
    top,
    box(
      "columns",
      act.element,
      characters,
      h("section", { class: "card", "aria-label": "Log" }, h("h2", {}, "Log"), log),
    ),
    waiting.element,
  ];
}
