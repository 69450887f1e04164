// A game's rules to read and print: its charts, its lists, and its rulings.
import { server } from "./api.js";
import { box, fill, h, hint, labelled } from "./dom.js";
import { button, settled } from "./feedback.js";
import { input } from "./form.js";
import { tableApi } from "./keyring.js";
import { openRulebook } from "./rulebook.js";
import { label, percent } from "./words.js";

/** @param {string} game its id, with a + before each variant @param {string} [place] */
export async function gameReadingPage(game, place) {
  const [id, ...variants] = game.split("+");
  return readingPage(await openRulebook(server.at(`/systems/${id}`), variants), place);
}

/** With the table's house rules. @param {string} table @param {string} you @param {string} [place] */
export const tableReadingPage = async (table, you, place) =>
  readingPage(await openRulebook(tableApi(table, you).at("/rules")), place);

/** @param {Rulebook} book */
async function readingPage(book, place = "") {
  const house = await differencesOf(book);
  const ids = [...(house.length > 0 ? ["house-rules"] : []), ...book.charts, ...book.lists, "our-rulings"];
  const contents = await Promise.all([
    ...(house.length > 0 ? [differencesView(house)] : []),
    ...book.charts.map((chart) => chartSection(book, chart)),
    ...book.lists.map((list) => listSection(book, list)),
    rulingsSection(book),
  ]);
  const sections = ids.map((id, i) =>
    h("section", { class: "card", "aria-label": label(id) }, h("h2", {}, label(id)), contents[i]),
  );
  requestAnimationFrame(() => sections[ids.indexOf(decodeURIComponent(place))]?.scrollIntoView());
  return box(
    "stack reading",
    box(
      "row apart",
      box("", h("h1", {}, `${book.name}: rulebook`), hint(book.description)),
      button("Print", () => print()),
    ),
    h(
      "nav",
      { class: "row", "aria-label": "Contents" },
      ids.map((id, i) => button(label(id), () => sections[i].scrollIntoView())),
    ),
    sections,
    hint(book.credit),
  );
}

/** @param {Rulebook} book @param {string} chart */
async function chartSection(book, chart) {
  const body = h("tbody");
  const caption = h("p", { class: "soft" });
  const plus = input({ type: "integer", default: 0 }, undefined);
  const draw = (/** @type {ChartReading} */ { die, rows }, added = 0) => {
    fill(
      caption,
      die
        ? `The chances are for ${die}${added ? ` ${added > 0 ? "+" : "−"} ${Math.abs(added)}` : " alone"}.`
        : "No die is named for this chart.",
    );
    fill(
      body,
      rows.map(({ row, text, chance, secret }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row", class: "number" }, row),
          h("td", {}, text, secret && hint(`For the GM: ${secret}`)),
          h("td", { class: "number" }, chance === undefined ? "" : chance === 0 ? "–" : percent(chance)),
        ),
      ),
    );
  };
  const reading = await book.reading(chart);
  draw(reading);
  plus.element.addEventListener(
    "input",
    settled(150, async () => {
      const added = plus.read() ?? 0;
      if (typeof added === "number")
        draw(await book.api.get(`/charts/${encodeURIComponent(chart)}/reading${book.query}&plus=${added}`), added);
    }),
  );
  const headings = ["Roll", "Result", "Chance"].map((name) => h("th", { class: name !== "Result" && "number" }, name));
  return [
    reading.addedTo && box("fields", labelled("Added to the roll", plus.element)),
    caption,
    h("table", {}, h("thead", {}, h("tr", {}, headings)), body),
  ];
}

/** @param {Rulebook} book @param {string} list */
async function listSection(book, list) {
  /** @type {Rows} */
  const { rows } = await book.api.get(`/lists/${encodeURIComponent(list)}${book.query}`);
  const entries = rows.map(({ name, ...cells }) => {
    const told = Object.entries(cells).filter(([, cell]) => cell !== "" && cell !== "no");
    return h(
      "li",
      {},
      h("b", {}, label(name)),
      " ",
      hint(told.map(([column, cell]) => (cell === "yes" ? label(column) : `${label(column)}: ${cell}`)).join(" · ")),
    );
  });
  const search = h("input", { type: "search" });
  search.addEventListener("input", () =>
    entries.forEach(
      (entry) => (entry.hidden = !entry.textContent.toLowerCase().includes(search.value.trim().toLowerCase())),
    ),
  );
  return [
    rows.length > 20 && labelled(`Search the ${label(list).toLowerCase()}`, search),
    h("ul", { class: "entries" }, entries),
  ];
}

/** @param {Rulebook} book */
const rulingsSection = ({ rulings }) => [
  hint("Where the book is silent or unclear, this is how it is ruled."),
  [...new Set(rulings.map(({ file }) => file))].map((topic) => [
    h("h3", {}, label(topic)),
    rulings.filter(({ file }) => file === topic).map(({ text }) => h("p", {}, text)),
  ]),
];

/** @param {Rulebook} book */
export const differencesOf = (book) =>
  book.api.get(`/differences${book.query}`).then((/** @type {{differences: string[]}} */ read) => read.differences);

/** @param {string[]} differences */
export const differencesView = (differences) =>
  h(
    "ul",
    { class: "differences" },
    differences.map((sentence) => h("li", {}, sentence)),
  );
