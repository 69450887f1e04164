// The characters' sheets, and the marks on the world.
import { beside, box, h, hint, labelled } from "../dom.js";
import { button, dialog, toast } from "../feedback.js";
import { group } from "../form.js";
import { invitation } from "../keyring.js";
import { facts } from "../ruling.js";
import { fieldsOf, plain, span } from "../words.js";

/** @typedef {{name: string, amount?: number, text?: string, place?: string, until?: number, endsAtRest?: boolean, hidden?: boolean, by?: string, targets?: string[]}} Effect */

/** @param {Session} session */
export function charactersView(session) {
  const { table, book, gm } = session;
  const absent = table.characters.filter(({ sheet }) => !sheet).map(({ name }) => name);
  const { marks, ...world } = table.world;
  const declared = Object.entries(world).filter(
    ([name]) => !["time", "place"].includes(name) && !book.part("world").properties?.[name]?.["x-quiet"],
  );
  return [
    table.characters.filter(({ sheet }) => sheet).map((character) => card(session, character)),
    gm &&
      box(
        "row",
        button("Add a character", () => add(session)),
        table.characters.length === 0 && hint("Add the players' characters and your own creatures."),
      ),
    absent.length > 0 && hint(`Also here: ${absent.join(", ")}.`),
    (gm || plain(marks) !== "" || declared.length > 0) &&
      box(
        "card",
        box(
          "row apart",
          h("h2", {}, "The world"),
          gm &&
            button("Edit", () => edit(session, "The world", "/world", "world", book.part("world")), {
              class: "quiet",
              "aria-label": "Edit the world",
            }),
        ),
        facts(declared),
        plain(marks) === "" ? hint("No place bears a mark.") : effects(session, marks, "/world", "world", "marks"),
      ),
  ];
}

/** @param {Session} session @param {Character} character */
function card(session, { id = "", name = "", sheet = {}, setAside = [], npc, revealed, status = [] }) {
  const { book, gm, api } = session;
  const fields = book.sheet.properties ?? {};
  const path = `/characters/${id}`;
  const worthShowing = Object.entries(sheet).filter(
    ([field, value]) =>
      !["name", "id", "effects"].includes(field) &&
      !fields[field]?.["x-quiet"] &&
      plain(value) !== "" &&
      (fields[field]?.["x-usual"] || (value && value !== fields[field]?.default)),
  );
  const tool = (/** @type {string} */ verb, /** @type {() => unknown} */ work) =>
    button(verb, work, { class: "quiet", "aria-label": `${verb} ${name}` });
  const reinvite = () =>
    dialog(`Invite ${name}'s player`, hint("This makes a new link. Any earlier one stops working."), [
      "Make a link",
      async () => {
        /** @type {{key: string}} */
        const { key } = await api.send("POST", "/keys", { holder: id });
        showLink(`The link for ${name}`, invitation(session.table.id, key));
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
      gm &&
        box(
          "",
          tool("Edit", () => edit(session, name, path, "sheet", book.sheet)),
          npc
            ? tool(revealed ? "Hide" : "Reveal", () => api.send("PUT", path, { revealed: !revealed }))
            : tool("Invite", reinvite),
          tool("Remove", remove),
        ),
    ),
    status.length > 0 && hint(status.join("; ")),
    facts(worthShowing, (field) => Boolean(fields[field]?.["x-secret"])),
    effects(session, sheet.effects, path, "sheet", "effects"),
    setAside.length > 0 &&
      hint(
        `Set aside, since the rules have no such field now: ${setAside.map(({ field, value }) => `${field} ${plain(value)}`).join(", ")}.`,
      ),
  );
}

/** @param {Session} session @param {unknown} held @param {string} path @param {string} part @param {string} field */
function effects({ api, book, gm, table }, held, path, part, field) {
  /** @param {Effect} effect @param {Effect[]} replacement */
  async function replace(effect, replacement) {
    /** @type {Opened<Fields>} */
    const { value, save } = await api.open(path);
    const holder = fieldsOf(value[part]);
    const now = /** @type {Effect[]} */ (holder[field]);
    const at = now.findIndex((other) => JSON.stringify(other) === JSON.stringify(effect));
    await save({ [part]: { [field]: now.flatMap((other, index) => (index === at ? replacement : [other])) } });
  }
  const left = (/** @type {Effect} */ { until, endsAtRest }) =>
    until === undefined ? endsAtRest && "until rest" : `${span(until - Number(table.world.time), book.timeUnits)} left`;
  return box(
    "row",
    /** @type {Effect[]} */ (held ?? []).map((effect) =>
      h(
        "span",
        { class: "chip", title: effect.text },
        effect.name,
        effect.amount ? ` (${effect.amount})` : "",
        h(
          "small",
          {},
          [
            effect.place,
            effect.targets ? `on ${effect.targets.join(", ")}` : effect.by && `by ${effect.by}`,
            left(effect),
          ]
            .filter(Boolean)
            .join(", "),
        ),
        gm &&
          button(
            effect.hidden ? "Reveal" : "Hide",
            () => replace(effect, [{ ...effect, hidden: !effect.hidden || undefined }]),
            { class: "quiet", "aria-label": `${effect.hidden ? "Reveal" : "Hide"} ${effect.name}` },
          ),
        gm && button("✕", () => replace(effect, []), { class: "quiet", "aria-label": `Clear ${effect.name}` }),
      ),
    ),
  );
}

/** @param {Session} session @param {string} title @param {string} path @param {string} part @param {Schema} schema */
async function edit({ api, book }, title, path, part, schema) {
  /** @type {Opened<Fields>} */
  const { value, save } = await api.open(path);
  const form = group(schema, value[part], book.context());
  const cleared = Object.fromEntries(Object.keys(fieldsOf(value[part])).map((field) => [field, null]));
  await dialog(title, form.element, ["Save", async () => warn(await save({ [part]: { ...cleared, ...form.read() } }))]);
}

/** @param {{warnings?: string[]}} saved */
function warn({ warnings }) {
  if (warnings) toast(warnings.join(" "));
}

/** @param {Session} session */
function add({ api, book, table }) {
  const form = group(book.sheet, {}, book.context());
  const npc = h("input", { type: "checkbox" });
  const copies = h("input", { type: "number", min: 1, max: 100, value: 1 });
  const counted = h("div", { hidden: true }, labelled("Copies", copies));
  npc.addEventListener("change", () => (counted.hidden = !npc.checked));
  return dialog(
    "A new character",
    [form.element, beside("An NPC, hidden until you reveal it", npc), counted],
    [
      "Add",
      async () => {
        const kind = npc.checked && { npc: true, copies: Number(copies.value) };
        /** @type {{playerKey?: string, warnings?: string[]}} */
        const added = await api.send("POST", "/characters", { sheet: form.read(), ...kind });
        warn(added);
        if (added.playerKey) showLink("Invite the player", invitation(table.id, added.playerKey));
      },
    ],
  );
}

/** @param {string} title @param {string} link */
export function showLink(title, link) {
  const field = h("input", { type: "text", readonly: true, value: link, focus: () => field.select() });
  const copy =
    navigator.clipboard && /** @type {[string, () => unknown]} */ (["Copy", () => navigator.clipboard.writeText(link)]);
  void dialog(
    title,
    [hint("Whoever has this link holds the key. Send it to one person."), labelled("Link", field)],
    copy,
  );
}
