// The tables that this browser holds keys to, and making a new one.
import { server } from "./api.js";
import { box, fill, h, hint, labelled, select } from "./dom.js";
import { button, dialog, fileButton, report } from "./feedback.js";
import { forget, hasOwnerKey, ownerApi, remember, seats, signOut } from "./keyring.js";

export async function lobbyPage() {
  /** @type {Systems} */
  const systems = await server.get("/systems");
  const name = h("input", { type: "text", placeholder: "Thursday group" });
  const game = select(
    systems.map((system) => [system.id, system.name]),
    undefined,
  );

  /** @param {string} path @param {unknown} body */
  async function found(path, body) {
    /** @type {{id: string, gmKey: string}} */
    const { id, gmKey } = await (await ownerApi()).send("POST", path, body);
    location.hash = await remember(id, gmKey);
  }

  const everyTable = box("stack");
  const showAll = async () => fill(everyTable, await ownersList());
  if (hasOwnerKey()) showAll().catch(report);
  else fill(everyTable, box("row", button("I own this server: list its tables", showAll)));

  const held = seats().map((seat) => {
    const drop = async () => {
      const warning = hint("The table stays on the server, but this browser will need a new link to open it.");
      if (await dialog(`Forget ${seat.title}?`, warning, ["Forget", () => forget(seat.table, seat.you)])) row.remove();
    };
    const row = h(
      "li",
      { class: "row apart" },
      h("span", {}, h("a", { href: `#/table/${seat.table}/${seat.you}` }, seat.title), " ", h("small", {}, seat.role)),
      button("Forget", drop, { class: "quiet", "aria-label": `Forget ${seat.title}` }),
    );
    return row;
  });

  return [
    box("", h("h1", {}, "Tables"), hint("A table remembers a group's characters, clock, log and house rules.")),
    box(
      "columns",
      box(
        "card",
        h("h2", {}, "Yours"),
        held.length > 0
          ? h("ul", {}, held)
          : hint("This browser has no table yet. Open the link that your GM sent, or make one."),
        everyTable,
      ),
      box(
        "card",
        h("h2", {}, "A new table"),
        box("fields", labelled("Name", name), labelled("Game", game)),
        box(
          "row",
          button("Make table", () => found("/tables", { name: name.value || name.placeholder, system: game.value }), {
            class: "primary",
          }),
          fileButton("Import a table", (file) => found("/tables/import", file)),
        ),
      ),
    ),
  ];
}

/** The server keeps no link, so the owner gets to a table by replacing its GM's. */
async function ownersList() {
  const owner = await ownerApi();
  /** @type {Tables["entries"]} */
  const tables = [];
  for (let after = /** @type {string | undefined} */ (""); after !== undefined;) {
    /** @type {Tables} */
    const page = await owner.get(`/tables?limit=500${after && `&after=${after}`}`);
    tables.push(...page.entries);
    after = page.next;
  }
  const others = tables.filter(({ id }) => !seats().some((seat) => seat.table === id && seat.you === "gm"));
  const leave = () => {
    signOut();
    location.reload();
  };
  const relink = (/** @type {string} */ id, /** @type {string} */ name) =>
    dialog(`A new GM's link for ${name}`, hint("This browser gets it, and the GM's old link stops working."), [
      "Make it, and open the table",
      async () => {
        /** @type {{key: string}} */
        const { key } = await owner.send("POST", `/tables/${id}/keys`, { holder: "gm" });
        location.hash = await remember(id, key);
      },
    ]);
  return [
    box("row apart", h("h2", {}, "Others on this server"), button("Sign out as the owner", leave, { class: "quiet" })),
    others.length === 0 && hint("There are none."),
    h(
      "ul",
      {},
      others.map(({ id, name }) =>
        h(
          "li",
          { class: "row apart" },
          name,
          button("New GM's link", () => relink(id, name), {
            class: "quiet",
            "aria-label": `New GM's link for ${name}`,
          }),
        ),
      ),
    ),
  ];
}
