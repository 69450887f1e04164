// The tables that this browser holds keys to, and making a new one.
import { server } from "./api.js";
import { box, h, hint, labelled, select } from "./dom.js";
import { button, dialog, fileButton } from "./feedback.js";
import { forget, ownerApi, remember, seats } from "./keyring.js";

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
        held.length > 0 ? h("ul", {}, held) : hint("None yet. Open the link that your GM sent, or make a table."),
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
