// The workbench: edit on the left, and see what the edit does on the right.
import { server } from "../api.js";
import { box, fill, h, hint, problem, redraw, refill, tabs } from "../dom.js";
import { button, dialog, toast } from "../feedback.js";
import { requireValid } from "../field-problems.js";
import { readFolder, tableApi } from "../keyring.js";
import { codeTab, scenariosTab } from "./code.js";
import { Draft } from "./draft.js";
import { findingsView } from "./faults.js";
import { newGame, offerEditableCopy } from "./new-game.js";
import { optionsTab } from "./options.js";
import { previewPanel } from "./preview.js";
import { recipesTab } from "./recipes.js";
import { rowsTab } from "./rows/tab.js";
import { rulesTab } from "./rules/tab.js";
import { shareTab } from "./share.js";
import { Store } from "./store.js";
import { versionsTab } from "./versions.js";

/** @typedef {(bench: Bench, book: Rulebook) => Content | Promise<Content>} Tab */

/** A game whose files have never worked has only its text. @param {Tab} tab @returns {(bench: Bench) => ReturnType<Tab>} */
const withBook = (tab) => (bench) =>
  bench.draft.book
    ? tab(bench, bench.draft.book)
    : hint("This opens once the faults are mended. They are listed below.");

/** @type {Record<string, (bench: Bench) => ReturnType<Tab>>} */
const TABS = {
  Options: withBook(optionsTab),
  "Charts and lists": withBook(rowsTab),
  Rules: withBook(rulesTab),
  Recipes: withBook(recipesTab),
  Code: codeTab,
  Scenarios: scenariosTab,
  Versions: withBook(versionsTab),
  Share: withBook(shareTab),
};

/** @param {string | undefined} chosen @param {AbortSignal} signal */
export async function folderPage(chosen, signal) {
  /** @type {[Systems, Status]} */
  const [working, { systems }] = await Promise.all([server.get("/systems"), server.get("/status")]);
  /** @type {[string, string][]} */
  const games = systems.map(({ id }) => [id, working.find((game) => game.id === id)?.name ?? id]);
  const id = chosen ? decodeURIComponent(chosen) : games[0]?.[0];
  const away = box(
    "row",
    tabs(games, id, (next) => (location.hash = `#/workbench/${next}`)),
    button("New game", () => newGame(games)),
  );
  if (!id) return [h("h1", {}, "Workbench"), hint("This server has no games yet."), away];
  const saved = await readFolder(id, "?scenarios=true");
  const store = new Store(id);
  const draft = new Draft(store, saved, await store.inForce(), signal);
  const name = games.find(([game]) => game === id)?.[1];
  return workbench(draft, "Workbench", `The server's own rules for ${name}. Every table follows them.`, away);
}

/** @param {string} id @param {AbortSignal} signal */
export async function houseRulesPage(id, signal) {
  const table = tableApi(id, "gm");
  const store = new Store("", table);
  /** @type {[Rules, Rulebook | undefined]} */
  const [saved, book] = await Promise.all([table.get(store.path), store.inForce()]);
  const away = h("a", { href: `#/table/${id}/gm` }, "Back to the table");
  return workbench(new Draft(store, saved, book, signal), "House rules", `How this table plays ${book?.name}.`, away);
}

/** @param {Draft} draft */
function statusOf({ dirty, current, faults, warnings, failure, store, kept }) {
  const count = (/** @type {Fault[]} */ all, /** @type {string} */ what) =>
    all.length > 0 && `${all.length} ${what}${all.length > 1 ? "s" : ""}`;
  const checking = failure
    ? "not checked"
    : dirty && !store.unlocked
      ? "not checked yet"
      : dirty && !current && "checking…";
  return [
    dirty ? "Unsaved changes" : faults.length > 0 ? "Not in force" : "Saved",
    count(faults, "fault") || count(warnings, "warning"),
    checking,
    !kept && "too large to survive a reload",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Draft} draft @param {string} title @param {string} about @param {HTMLElement} away */
async function workbench(draft, title, about, away) {
  const [body, bar, tabRow] = [box("stack"), box("bar-of-draft"), box("bench-tabs")];
  const findings = h("section", { "aria-label": "Faults and warnings", "aria-live": "polite" });
  const status = h("button", {
    type: "button",
    class: "link",
    click: () => findings.scrollIntoView({ block: "center" }),
  });
  const names = Object.keys(TABS).filter((name) => draft.table || name !== "Share");
  const first = draft.book?.actions.length && draft.faults.length === 0 ? "Options" : "Code";
  /** @type {Place} */
  const place = { tab: first, ...JSON.parse(sessionStorage.getItem(draft.store.name) ?? "{}") };
  let visit = new AbortController();

  /** @type {Bench} */
  const bench = {
    draft,
    place,
    get signal() {
      return AbortSignal.any([visit.signal, draft.signal]);
    },
    remember: (changes) => sessionStorage.setItem(draft.store.name, JSON.stringify(Object.assign(place, changes))),
    go(changes) {
      bench.remember(changes);
      void show();
    },
    why: (rule) => preview.why(rule),
  };
  const preview = previewPanel(bench);

  async function show() {
    visit.abort();
    const mine = (visit = new AbortController());
    const picked = (/** @type {string} */ tab) => bench.go({ tab, block: undefined });
    refill(
      tabRow,
      tabs(
        names.map((name) => [name, name]),
        place.tab,
        picked,
      ),
    );
    const content = await Promise.resolve(bench).then(TABS[place.tab]).catch(problem);
    if (!mine.signal.aborted) refill(body, content);
  }

  async function save() {
    requireValid(body);
    if (!draft.editable && !(draft.editable = await offerEditableCopy())) return;
    if (await draft.save()) toast("Saved, and in force.");
  }

  const discard = () =>
    dialog("Discard the draft?", hint("All unsaved changes go, in every tab."), ["Discard", () => draft.discard()]);
  const unlock = () => draft.store.writer().then(() => draft.check());
  const copy = async () => drawBar((draft.editable = await offerEditableCopy()));

  /** @param {unknown} [_cause] */
  function drawBar(_cause) {
    fill(status, statusOf(draft));
    status.classList.toggle("field-problem", draft.faults.length > 0 || Boolean(draft.failure));
    bar.toggleAttribute("data-unsaved", draft.dirty && !draft.kept);
    redraw(bar, [
      ["status", () => h("div", { role: "status" }, status)],
      draft.dirty && !draft.store.unlocked && ["unlock", () => button("Check", unlock, { class: "quiet" })],
      draft.dirty && ["discard", () => button("Discard", discard, { class: "quiet" })],
      ["save", () => button("Save", save, { class: "primary" })],
    ]);
    offer.hidden = draft.editable;
  }

  const offer = box("row", hint("These rules are inside the program."), button("Make an editable copy", copy));
  const drawFindings = () => drawBar(refill(findings, findingsView(bench)));
  let hadBook = Boolean(draft.book);
  draft.addEventListener("change", drawBar);
  draft.addEventListener("checked", () => {
    drawFindings();
    if (!hadBook && draft.book && !["Code", "Scenarios"].includes(place.tab)) void show();
    hadBook = Boolean(draft.book);
  });
  draft.addEventListener("replaced", () => void show());
  draft.signal.addEventListener(
    "abort",
    () => draft.dirty && draft.kept && toast("Your draft is kept. It is not in force until you save it."),
  );
  await show();
  drawFindings();
  return [
    box("row apart", box("", h("h1", {}, title), hint(about)), away),
    offer,
    box("bench", box("card", bar, tabRow, body, findings), preview.element),
  ];
}
