// The tab of charts and lists.
import { Problem } from "../../api.js";
import { box, fill, h, hint, labelled, problem, refill, select, tabs } from "../../dom.js";
import { button, dialog, download, report, toast } from "../../feedback.js";
import { mark } from "../../field-problems.js";
import { label, slug } from "../../words.js";
import { inWords } from "../faults.js";
import { keyOf } from "./draft-rows.js";
import { RowEditor } from "./editor.js";
import { gridView } from "./grid.js";
import { importDialog } from "./import.js";
import { rowList } from "./row-list.js";

const PAGE = 60;

/** @param {string} path */
export const sheetOf = (path) => path.replace(/\/.*\//, "/").replace(/\.[ct]sv$/i, "");

/** @param {Bench} bench @param {Rulebook} book */
export async function rowsTab(bench, book) {
  const { draft, place } = bench;
  const own = Object.keys({ ...draft.parts.files, ...draft.rows.unwritten }).filter((path) =>
    path.startsWith("charts/"),
  );
  const charts = [...book.charts.map((name) => `charts/${name}`), ...own.map(sheetOf)];
  const sheets = [...new Set([...charts, ...book.lists.map((name) => `lists/${name}`)])];
  const sheet = (place.sheet = sheets.find((known) => known === place.sheet) ?? sheets[0]);
  const picker = select(
    sheets.map((known) => [known, label(known.replace("s/", ": "))]),
    sheet,
    (next) => bench.go({ sheet: next, row: undefined }),
  );
  const unreadable = (/** @type {unknown} */ error) =>
    error instanceof Problem && error.faults.length > 0
      ? [
          problem(`This file cannot be read as rows. ${inWords(error.faults[0])}`),
          box(
            "row",
            button("Open it as text", () => bench.go({ tab: "Code", file: draft.rows.pathOf(sheet) })),
          ),
        ]
      : problem(error);
  return [
    box(
      "item",
      sheet && labelled("Chart or list", picker),
      button("New chart", () => newChart(bench, sheets)),
    ),
    sheet ? await sheetView(bench, sheet).catch(unreadable) : hint("The game has no chart or list yet."),
  ];
}

/** @param {Bench} bench @param {string[]} sheets */
function newChart({ draft, go }, sheets) {
  const [name, die] = [h("input", { type: "text" }), h("input", { type: "text", value: "d6" })];
  const content = [
    labelled("Name", name),
    labelled("Dice", die),
    hint("A rule, or another row's “Then”, rolls on it. Import can fill it."),
  ];
  const make = async () => {
    const sheet = `charts/${slug(name.value)}`;
    if (!slug(name.value)) throw new Error("Give the chart a name.");
    if (sheets.includes(sheet)) throw new Error("There is a chart of that name already.");
    const [, count, sides] = /^(\d*)d(\d+)$/i.exec(die.value.trim()) ?? [];
    const from = sides === "66" ? "11-66" : sides ? `${count || 1}-${Number(count || 1) * Number(sides)}` : "1+";
    draft.rows.change(`${sheet}.csv`, {
      die: die.value,
      changes: [{ cells: { from, key: "nothing", text: "Nothing happens." } }],
    });
    await draft.check();
    go({ sheet, row: undefined });
  };
  return dialog("A new chart", content, ["Make it", make]);
}

/** @param {Bench} bench @param {string} sheet */
async function sheetView(bench, sheet) {
  const { draft, place, signal } = bench;
  const path = draft.rows.pathOf(sheet);
  const editor = new RowEditor(draft, path, await draft.rows.grid(path), draw);
  const { grid } = editor;
  const search = h("input", { type: "search", input: () => draw() });
  const die = h("input", {
    type: "text",
    value: grid.die,
    placeholder: "as the rules say",
    change: () => editor.setDie(die.value),
  });
  const [note, view] = [h("p", { class: "soft", role: "status" }), h("div", { role: "region", "aria-label": "Rows" })];
  const more = button("Show more rows", () => draw((shown += PAGE)), { class: "quiet" });
  let opened = grid.rows.find((row) => keyOf(grid.keys, row) === place.row);
  let shown = PAGE;

  /** @param {Row} [row] */
  function open(row) {
    const left = opened;
    opened = row;
    draw();
    const next = row
      ? view.querySelector(".row-form :is([name=text], [name=name])")
      : left && view.querySelector(`button[name="${CSS.escape(editor.nameOf(left))}"]`);
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {unknown} [_cause] */
  function draw(_cause) {
    const wanted = search.value.trim().toLowerCase();
    const found = grid.rows.filter(
      (row) => row === opened || Object.values(row).join(" ").toLowerCase().includes(wanted),
    );
    // A row that is opened far down a long list is shown without all those above it.
    const rows = found.filter((row, i) => i < shown || row === opened);
    view.className = place.grid ? "grid" : "";
    refill(view, place.grid ? gridView(editor, found, shown) : rowList(editor, rows, opened, open));
    if (editor.note) toast(editor.note);
    fill(note, found.length === 0 && wanted && "No row has that.");
    editor.note = "";
    more.hidden = found.length <= shown;
    remember();
    editor.showProblems(view);
  }

  const remember = () => bench.remember({ row: opened && keyOf(grid.keys, opened) });
  const add = () => {
    search.value = "";
    const row = editor.add();
    if (!place.grid) return open(row);
    draw((shown = Math.min(grid.rows.length, 10 * PAGE)));
    /** @type {HTMLElement | null} */ (view.querySelector("tbody tr:last-child textarea"))?.focus();
  };
  const upload = async (/** @type {File | undefined} */ file) => {
    const read = await importDialog(await draft.compiled(), `${sheet}.csv`, file);
    if (!read) return;
    draft.write(path, (draft.table ? read.text : read.whole) ?? "");
    bench.go({ row: undefined });
    toast(`${read.summary} Save to keep that.`);
  };
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    upload(event.dataTransfer.files[0]).catch(report);
  });
  const save = (/** @type {string} */ format, /** @type {string} */ ending) => async () => {
    const file = await (await draft.compiled()).api.fetch("GET", `/${sheet}?format=${format}`);
    download(`${sheet.split("/")[1]}.${ending}`, await file.blob());
  };
  const checked = () => {
    const before = [...editor.problems.keys()];
    editor.showProblems(view);
    mark(die, draft.failure instanceof Problem && draft.failure.field === "die" ? draft.failure.message : "");
    if (!place.grid && [...before, ...editor.problems.keys()].some((row) => row !== opened)) draw();
  };
  draft.addEventListener("checked", checked, { signal });
  draft.addEventListener("change", remember, { signal });
  draw();
  const layout = tabs(
    [
      ["", "Rows"],
      ["grid", "Grid"],
    ],
    place.grid ?? "",
    (next) => draw(bench.remember({ grid: next })),
  );
  return [
    box("fields", layout, labelled("Search", search), editor.isChart && labelled("Dice", die)),
    note,
    view,
    box(
      "row",
      more,
      button("Add a row", add),
      button("Import", () => upload(undefined)),
      button("Download as CSV", save("csv", "csv"), { class: "quiet" }),
      editor.isChart &&
        [13, 14].map((version) =>
          button(`For Foundry ${version}`, save(`foundry${version}`, "json"), { class: "quiet" }),
        ),
    ),
  ];
}
