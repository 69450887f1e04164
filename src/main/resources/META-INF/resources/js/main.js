// Shows the page that the address names.
import { fill, h, problem } from "./dom.js";
import { remember, signIn } from "./keyring.js";
import { lobbyPage } from "./lobby.js";
import { quickPage } from "./quick/page.js";
import { gameReadingPage, tableReadingPage } from "./reading.js";
import { tablePage } from "./table/page.js";
import { folderPage, houseRulesPage } from "./workbench/page.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @type {Record<string, {under: string, open: (...parts: string[]) => Promise<Content>}>} */
const PAGES = {
  ruling: { under: "#/", open: quickPage },
  tables: { under: "#/tables", open: lobbyPage },
  table: { under: "#/tables", open: (id, you) => tablePage(id, you, visit.signal) },
  join: { under: "#/tables", open: async (id, key) => void location.replace(await remember(id, key)) },
  "sign-in": { under: "#/tables", open: (token) => signIn(token).then(() => void location.replace("#/tables")) },
  rulebook: { under: "#/", open: gameReadingPage },
  "table-rulebook": { under: "#/tables", open: tableReadingPage },
  workbench: { under: "#/workbench", open: (id) => folderPage(id, visit.signal) },
  "house-rules": { under: "#/tables", open: (id) => houseRulesPage(id, visit.signal) },
};

const isUnsaved = () => main.querySelector("[data-unsaved]") !== null;

async function show() {
  visit.abort();
  const mine = (visit = new AbortController());
  const [name, ...parts] = location.hash.split("/").slice(1);
  const page = PAGES[name] ?? PAGES.ruling;
  document
    .querySelectorAll(".masthead nav a")
    .forEach((link) => (link.ariaCurrent = String(link.getAttribute("href") === page.under)));
  const content = await page.open(...parts).catch((error) => [problem(error), h("a", { href: page.under }, "Go back")]);
  if (mine.signal.aborted) return;
  fill(main, content);
  document.title = [main.querySelector("h1")?.textContent, "Spellcourt"].filter(Boolean).join(" · ");
}

addEventListener("hashchange", (event) => {
  if (isUnsaved() && !confirm("Leave without saving your changes?")) history.replaceState(null, "", event.oldURL);
  else void show().then(() => main.focus({ preventScroll: true }));
});
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

const { dataset } = document.documentElement;
dataset.theme = localStorage.getItem("theme") ?? "";
document.querySelector("#theme")?.addEventListener("click", () => {
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (dataset.theme = dark ? "light" : "dark"));
});
void show();
