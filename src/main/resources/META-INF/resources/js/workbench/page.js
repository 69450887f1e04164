// The workbench: edit on the left, and see what the edit does on the right.
import { server } from "../api.js";
import { box, fill, h, hint, problem, tabs } from "../dom.js";
import { button, report, settled, toast } from "../feedback.js";
import { readFolder, tableApi } from "../keyring.js";
import { openRulebook } from "../rulebook.js";
import { codeTab } from "./code.js";
import { openDraft } from "./draft.js";
import { gridTab } from "./grid.js";
import { optionsTab } from "./options.js";
import { previewPanel } from "./preview.js";
import { versionsTab } from "./versions.js";

/** @type {Record<string, (book: Rulebook, draft: Draft) => Content | Promise<Content>>} */
const TABS = { Options: optionsTab, "Charts and lists": gridTab, Code: codeTab, Versions: versionsTab };

/** @param {string} [chosen] */
export async function folderPage(chosen) {
  /** @type {Systems} */
  const systems = await server.get("/systems");
  const id = chosen ?? systems[0]?.id;
  await readFolder(id);
  const games = tabs(
    systems.map((system) => [system.id, system.name]),
    id,
    (next) => (location.hash = `#/workbench/${next}`),
  );
  return workbench(undefined, server.at(`/systems/${id}`), games);
}

/** @param {string} id */
export function houseRulesPage(id) {
  const table = tableApi(id, "gm");
  return workbench(table, table.at("/rules"), h("a", { href: `#/table/${id}/gm` }, "Back to the table"));
}

/** @param {import("../api.js").Api | undefined} table @param {import("../api.js").Api} rules @param {HTMLElement} away */
async function workbench(table, rules, away) {
  const page = box("stack");
  let tab = "Options";

  async function load() {
    const book = await openRulebook(rules);
    const draft = await openDraft(table, book.id);
    const [body, findings] = [box("stack"), h("div", { class: "stack", "aria-live": "polite" })];
    const state = h(
      "small",
      { role: "status" },
      draft.editable ? "Saved" : 'The rules come from the jar. To save, run "init rules-drl" and restart.',
    );
    const preview = previewPanel(book, draft);
    const check = settled(500, () => draft.check());
    const open = async (/** @type {string} */ name) => fill(body, await TABS[(tab = name)](book, draft));
    const save = async () => {
      if (!(await draft.save())) return;
      await load();
      toast("Saved, and in force.");
    };
    draft.addEventListener("change", () => {
      page.toggleAttribute("data-unsaved", draft.dirty);
      fill(state, "Checking…");
      check();
    });
    draft.addEventListener("checked", () => {
      fill(state, draft.faults.length > 0 ? "Has faults" : draft.dirty ? "Unsaved changes" : "Saved");
      const told = (/** @type {Fault} */ fault) =>
        `${fault.file}${fault.line ? `:${fault.line}` : ""}: ${fault.message} ${fault.hint}`;
      fill(
        findings,
        draft.faults.map((fault) => problem(told(fault))),
        draft.warnings.slice(0, 8).map((fault) => hint(told(fault))),
      );
      if (draft.faults.length === 0) preview.refresh();
    });
    page.removeAttribute("data-unsaved");
    fill(
      page,
      box(
        "row apart",
        box(
          "",
          h("h1", {}, table ? "House rules" : "Workbench"),
          hint(
            table
              ? `How this table plays ${book.name}.`
              : `The server's own rules for ${book.name}. Every table follows them.`,
          ),
        ),
        away,
      ),
      box(
        "bench",
        box(
          "card",
          box(
            "row apart",
            tabs(
              Object.keys(TABS).map((name) => [name, name]),
              tab,
              (name) => void open(name).catch(report),
            ),
            box("row", state, draft.editable && button("Save", save, { class: "primary" })),
          ),
          findings,
          body,
        ),
        preview.element,
      ),
    );
    await open(tab);
  }

  await load();
  return page;
}
