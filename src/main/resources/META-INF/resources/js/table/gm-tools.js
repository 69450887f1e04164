// What the GM does to the table as a whole.
import { beside, box, h, hint, labelled } from "../dom.js";
import { button, dialog, download, toast } from "../feedback.js";
import { group } from "../form.js";
import { showLink } from "./invitation.js";
import { label } from "../words.js";

/** @param {Session} session */
export function gmTools(session) {
  const { book, table } = session;

  return [
    book.actions
      .filter((action) => action.forEveryone && !action.automatic)
      .map((action) => button(label(action.id), () => forEveryone(session, action))),
    table.lastChange && button("Undo", () => undo(session)),
    button("House rules", () => (location.hash = `#/house-rules/${table.id}`)),
    button("Settings", () => settings(session)),
  ];
}

/** @param {Session} session @param {Action} action */
function forEveryone(session, action) {
  const schema = session.book.part("input", action);
  const input = group(schema, {}, session.book.context());
  const take = () => session.play(`/actions/${action.id}`, { input: input.read() });
  if (Object.keys(schema.properties ?? {}).length === 0) return take();
  const form = h("div", { "data-field": "input" }, input.element);
  return dialog(
    label(action.id),
    [hint("For everyone at the table. To single some out, take it as a character's action."), form],
    [label(action.id), take],
  );
}

/** @param {Session} session */
function settings({ api, book, table, refresh }) {
  const trust = h("input", { type: "checkbox", checked: Boolean(table.trustPlayers) });
  const standing = book.actions.flatMap((action) => {
    const { properties = {}, required = [] } = book.part("input", action);
    const asked = Object.entries(properties).filter(([name, field]) => field["x-gm"] && required.includes(name));
    const schema = { properties: Object.fromEntries(asked) };
    return action.forPlayers && asked.length > 0
      ? [{ id: action.id, form: group(schema, table.standingInputs?.[action.id], book.context()) }]
      : [];
  });
  const name = h("input", { type: "text", value: table.name });
  const playersThrow = h("input", { type: "checkbox", checked: table.playersThrow });
  return dialog(
    "Settings",
    [
      labelled("Name", name),
      beside("Players may enter the faces of their own dice", playersThrow),
      beside("Trust the players: their actions never wait for approval", trust),
      standing.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, "Standing answers, so that players need not wait"),
          standing.map(({ id, form }) => h("fieldset", {}, h("legend", {}, label(id)), form.element)),
        ),
      box(
        "row",
        button("Export the table", async () =>
          download(`${table.name}.json`, await (await api.fetch("GET", "/export")).blob()),
        ),
        button("Show my own link", () => showLink("The GM's link", table.id, api.key ?? "")),
      ),
    ],
    [
      "Save",
      () =>
        api
          .send("PATCH", "", {
            name: name.value,
            playersThrow: playersThrow.checked,
            trustPlayers: trust.checked,
            standingInputs: {
              ...table.standingInputs,
              ...Object.fromEntries(standing.map(({ id, form }) => [id, form.read()])),
            },
          })
          .then(refresh),
    ],
  );
}

/** Names the entry that it means, and the server refuses if another has come since. @param {Session} session */
async function undo({ api, refresh }) {
  /** @type {Table} */
  const { lastChange: last } = await api.get("");
  if (!last) return toast("No change is left to take back.");
  await dialog(`Take back entry ${last.id}?`, h("p", { class: "summary" }, last.summary), [
    "Take it back",
    () => api.once("/undo", { entry: last.id }).then(refresh),
  ]);
}
