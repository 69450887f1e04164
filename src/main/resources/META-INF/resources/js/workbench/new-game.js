// Starts a game from a template or a copy, and gives a server that runs on the jar's rules a folder to edit.
import { Api, Problem } from "../api.js";
import { h, hint, labelled, select } from "../dom.js";
import { dialog, toast } from "../feedback.js";
import { ownerApi, readFolder } from "../keyring.js";
import { label, slug } from "../words.js";

const STARTER = "starter";

/** @returns {Promise<{name: string, files: Record<string, string>}[]>} */
const templates = () => new Api("lib").get("/templates.json");

/** @param {Record<string, string>} files @param {string} name */
const renamed = (files, name) => ({
  ...files,
  "system.yaml": `name: ${JSON.stringify(name)}\n${(files["system.yaml"] ?? "").replace(/^name:.*\n?/m, "")}`,
});

/** Tells whether the rules can now be saved. */
export function offerEditableCopy() {
  const copy = async () => {
    /** @type {{directory: string}} */
    const { directory } = await (await ownerApi()).send("POST", "/folders");
    toast(`The rules are now served from ${directory}.`);
  };
  const about = hint(
    "The rules inside the program cannot change. A copy goes into the server's data directory, and is served from now on. " +
      "A later version of the program then leaves that copy as it is.",
  );
  return dialog("Make an editable copy?", about, ["Make the copy", copy]);
}

/** @param {Draft} draft */
export async function fillFromTemplate(draft) {
  const files = (await templates()).find(({ name }) => name === STARTER)?.files ?? {};
  draft.replace({ ...draft.parts, files: renamed(files, label(draft.store.system)) });
}

/** @param {[id: string, name: string][]} games */
export async function newGame(games) {
  const all = await templates();
  const name = h("input", { type: "text" });
  const about = (/** @type {Record<string, string>} */ files) => /^description: (.*)/m.exec(files["system.yaml"])?.[1];
  const from = select(
    [
      ...all.map((one) => /** @type {[string, string]} */ ([one.name, `${label(one.name)}: ${about(one.files)}`])),
      ...games.map(([id, game]) => /** @type {[string, string]} */ ([`copy/${id}`, `A copy of ${game}`])),
    ],
    STARTER,
  );
  const make = async () => {
    const id =
      slug(name.value.normalize("NFD"))
        .replace(/[^a-z0-9-]/g, "")
        .replace(/^[^a-z]+/, "") || `game-${games.length + 1}`;
    if (!name.value.trim()) throw new Error("Give the game a name.");
    const { files = {} } =
      all.find((one) => one.name === from.value) ??
      (await readFolder(from.value.slice("copy/".length), "?scenarios=true"));
    const owner = await ownerApi();
    const save = () =>
      owner.fetch(
        "PUT",
        `/folders/${id}?scenarios=true`,
        { files: renamed(files, name.value.trim()) },
        { "If-None-Match": "*" },
      );
    await save().catch(async (error) => {
      if (!(error instanceof Problem) || error.status !== 409 || !(await offerEditableCopy())) throw error;
      await save();
    });
    location.hash = `#/workbench/${id}`;
  };
  return dialog("A new game", [labelled("Name", name), labelled("Start from", from)], ["Make it", make]);
}
