// The characters' sheets, and the marks on the world.
import { Problem } from "../api.js";
import { beside, box, h, hint, labelled } from "../dom.js";
import { button, dialog } from "../feedback.js";
import { group } from "../form.js";
import { showLink } from "./invitation.js";
import { facts } from "../ruling.js";
import { effectChips, sheetFacts } from "../sheet.js";
import { fieldsOf, plain, same } from "../words.js";
import { edit, warn } from "./sheet-editor.js";

/** @param {Session} session @returns {(Part | false)[]} */
export function characterParts(session) {
  const { table, book, gm } = session;
  const absent = table.characters.filter(({ sheet }) => !sheet).map(({ name }) => name);
  const cards = (/** @type {boolean} */ npcs) =>
    table.characters
      .filter(({ sheet, npc = false }) => sheet && npc === npcs)
      .map(
        /** @returns {Part} */ (one) => [
          [one, book.rulesVersion, plain(one.sheet?.effects) && table.world.time],
          () => card(session, one),
        ],
      );
  return [
    ...cards(false),
    cards(true).length > 0 && ["npcs", () => h("h2", {}, "NPCs")],
    ...cards(true),
    gm && [
      "add",
      () =>
        box(
          "row",
          button("Add a character", () => add(session)),
        ),
    ],
    absent.length > 0 && [absent, () => hint(`Also here: ${absent.join(", ")}.`)],
    [[table.world, book.rulesVersion], () => worldCard(session)],
  ];
}

/** @param {Session} session */
function worldCard(session) {
  const { table, book, gm } = session;
  const { marks, ...world } = table.world;
  const declared = Object.entries(world).filter(
    ([name]) => !["time", "place"].includes(name) && !book.part("world").properties?.[name]?.["x-quiet"],
  );
  const editor = () => edit(session, "The world", "/world", "world", book.part("world"));
  return box(
    "card",
    (gm || plain(marks) !== "" || declared.length > 0) && [
      box(
        "row apart",
        h("h2", {}, "The world"),
        gm && button("Edit", editor, { class: "quiet", "aria-label": "Edit the world" }),
      ),
      facts(declared),
      plain(marks) === "" ? hint("No place bears a mark.") : effects(session, marks, "/world", "world", "marks"),
    ],
  );
}

/** A player's name, status and effects stand above their actions instead. @param {Session} session @param {Character} character */
function card(session, { id = "", name = "", sheet = {}, setAside = [], npc, revealed, status = [] }) {
  const { book, gm, api } = session;
  if (!gm) return box("card", h("h2", {}, "Sheet"), sheetFacts(book, sheet));
  const path = `/characters/${id}`;
  const tool = (/** @type {string} */ verb, /** @type {() => Promise<unknown>} */ work) =>
    button(verb, () => work().then(session.refresh), { class: "quiet", "aria-label": `${verb} ${name}` });
  const reinvite = () =>
    dialog(`Invite ${name}'s player`, hint("This makes a new link. Any earlier one stops working."), [
      "Make a link",
      async () => {
        /** @type {{key: string}} */
        const { key } = await api.send("POST", "/keys", { holder: id });
        void showLink(`The link for ${name}`, session.table.id, key);
      },
    ]);
  const remove = () =>
    dialog(`Remove ${name}?`, hint("Undo brings the character back."), ["Remove", () => api.send("DELETE", path)]);
  return h(
    "article",
    { class: "card", "aria-label": name },
    box(
      "row apart",
      h("h2", {}, name),
      box(
        "",
        tool("Edit", () => edit(session, name, path, "sheet", book.sheet)),
        npc
          ? tool(revealed ? "Hide" : "Reveal", () => api.send("PUT", path, { revealed: !revealed }))
          : tool("Invite", reinvite),
        tool("Remove", remove),
      ),
    ),
    box(
      "row",
      [...(npc && !revealed ? ["hidden from the players"] : []), ...status].map((words) =>
        h("span", { class: "chip status" }, words),
      ),
    ),
    sheetFacts(book, sheet),
    effects(session, sheet.effects, path, "sheet", "effects"),
    setAside.length > 0 &&
      hint(
        `Set aside, since the rules have no such field now: ${setAside.map(({ field, value }) => `${field} ${plain(value)}`).join(", ")}.`,
      ),
  );
}

/** @param {Session} session @param {unknown} held @param {string} path @param {string} part @param {string} field */
function effects({ api, book, gm, table, refresh }, held, path, part, field) {
  /** @param {Effect} effect @param {Effect[]} replacement */
  async function replace(effect, replacement) {
    /** @type {Opened<Fields>} */
    const { value, save } = await api.open(path);
    const now = /** @type {Effect[]} */ (fieldsOf(value[part])[field]);
    const at = now.findIndex((other) => same(other, effect));
    if (at < 0) throw new Error("That effect has changed or ended meanwhile.");
    await save({ [part]: { [field]: now.toSpliced(at, 1, ...replacement) } });
    await refresh();
  }
  return effectChips(book, held, table.world.time, gm ? replace : undefined);
}

/** @param {Session} session */
function add({ api, book, table, refresh }) {
  const form = group(book.sheet, {}, book.context());
  const npc = h("input", { type: "checkbox" });
  const copies = h("input", { type: "number", min: 1, max: 100, value: 1 });
  const counted = h("div", { hidden: true }, labelled("Copies", copies));
  npc.addEventListener("change", () => (counted.hidden = !npc.checked));
  return dialog(
    "A new character",
    [h("div", { "data-field": "sheet" }, form.element), beside("An NPC, hidden until you reveal it", npc), counted],
    [
      "Add",
      async () => {
        if (!form.read().name)
          throw new Problem({ status: 400, field: "sheet.name", detail: "Give the character a name." });
        const kind = npc.checked && { npc: true, copies: Number(copies.value) };
        /** @type {{playerKey?: string, warnings?: string[]}} */
        const added = await api.once("/characters", { sheet: form.read(), ...kind });
        warn(added);
        void refresh();
        if (added.playerKey) void showLink("Invite the player", table.id, added.playerKey);
      },
    ],
  );
}
