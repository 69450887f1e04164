// Charts and lists as grids. The server turns the rows into a file.
import { Problem } from "../api.js";
import { box, fill, h, hint, labelled, select } from "../dom.js";
import { button, dialog, download, report, toast } from "../feedback.js";
import { label } from "../words.js";
import { importDialog } from "./import.js";

const MOST_SHOWN = 60;

/** @param {Rulebook} book @param {Draft} draft */
export async function gridTab(book, draft) {
  const saved = [...book.charts.map((name) => `charts/${name}`), ...book.lists.map((name) => `lists/${name}`)];
  const picker = box("row");
  const body = box("stack");
  const open = async (/** @type {string} */ sheet) => {
    const grid = draft.grids.get(sheet) ?? /** @type {Rows} */ (await book.api.get(`/${sheet}`));
    draft.grids.set(sheet, grid);
    fill(body, gridView(book, draft, sheet, grid));
  };
  const drawPicker = (/** @type {string | undefined} */ current) =>
    fill(
      picker,
      labelled(
        "Chart or list",
        select(
          [...new Set([...saved, ...draft.grids.keys()])].map((sheet) => [sheet, label(sheet.replace("s/", ": "))]),
          current,
          (sheet) => void open(sheet).catch(report),
        ),
      ),
      button("New chart", newChart, { class: "quiet" }),
    );
  function newChart() {
    const name = h("input", { type: "text" });
    return dialog("A new chart", labelled("Name", name), [
      "Make it",
      () => {
        const id = name.value
          .toLowerCase()
          .match(/[\p{L}\d]+/gu)
          ?.join("-");
        if (!id) throw new Error("Give the chart a name.");
        const sheet = `charts/${id}`;
        if (!saved.includes(sheet) && !draft.grids.has(sheet))
          draft.grids.set(sheet, { id, columns: ["from", "to", "key", "text"], keys: ["key"], rows: [] });
        drawPicker(sheet);
        return open(sheet);
      },
    ]);
  }
  drawPicker(undefined);
  if (saved.length > 0) await open(saved[0]);
  return [picker, body];
}

/** @param {Rulebook} book @param {Draft} draft @param {string} sheet @param {Rows} grid */
function gridView(book, draft, sheet, grid) {
  const path = `${sheet}.csv`;
  const table = h("table", {});
  const search = h("input", { type: "search", input: () => draw() });
  const count = hint("");

  /** A table keeps only its differences; a rule folder keeps the whole. @param {Import} read */
  const keep = (read) => draft.write(path, (draft.table ? read.text : read.whole) ?? "");

  function changed() {
    draft.pending = draft.pending
      .catch(() => {})
      .then(() => book.api.send("POST", `/import?path=${encodeURIComponent(path)}`, { rows: grid.rows, die: grid.die }))
      .then(keep);
    draft.pending.catch((error) =>
      error instanceof Problem && error.faults.length > 0 ? draft.found(error.faults) : report(error),
    );
  }

  function draw() {
    const columns = [...new Set([...grid.columns, ...grid.rows.flatMap((row) => Object.keys(row))])];
    const widths = columns.map((column) =>
      Math.min(48, Math.max(3, ...grid.rows.slice(0, MOST_SHOWN).map((row) => row[column]?.length ?? 0))),
    );
    const found = grid.rows.filter((row) =>
      Object.values(row).join(" ").toLowerCase().includes(search.value.toLowerCase()),
    );
    fill(count, found.length > MOST_SHOWN && `The last ${MOST_SHOWN} of ${found.length} rows. Search for the others.`);
    fill(
      table,
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td", {}),
          columns.map((column, index) => {
            const { description, enum: choices } = grid.declared?.[column] ?? {};
            return h(
              "th",
              { scope: "col", title: description },
              column,
              choices &&
                h(
                  "datalist",
                  { id: `choices-${index}` },
                  choices.map((value) => h("option", { value })),
                ),
            );
          }),
        ),
      ),
      h(
        "tbody",
        {},
        found.slice(-MOST_SHOWN).map((row) => {
          const name =
            grid.keys
              .map((key) => row[key])
              .join(" ")
              .trim() || "the new row";
          const remove = () => {
            grid.rows = grid.rows.filter((other) => other !== row);
            draw();
            changed();
          };
          return h(
            "tr",
            {},
            h("td", {}, button("✕", remove, { class: "quiet", "aria-label": `Remove ${name}` })),
            columns.map((column, index) => {
              const cell = h("input", {
                type: "text",
                size: widths[index],
                value: row[column] ?? "",
                "aria-label": `${column} of ${name}`,
                list: grid.declared?.[column]?.enum && `choices-${index}`,
              });
              cell.addEventListener("change", () => {
                row[column] = cell.value;
                changed();
              });
              return h("td", {}, cell);
            }),
          );
        }),
      ),
    );
  }

  const add = () => {
    grid.rows.push({});
    search.value = "";
    draw();
    /** @type {HTMLElement | null} */ (table.querySelector("tbody tr:last-child input"))?.focus();
  };
  const upload = async (/** @type {File | undefined} */ file) => {
    const read = await importDialog(book, path, grid, file);
    if (!read) return;
    keep(read);
    Object.assign(grid, { rows: read.rows, die: read.die });
    draw();
    toast(`${read.summary} Save to keep that.`);
  };
  const region = h("div", { class: "grid", tabindex: 0, role: "region", "aria-label": sheet }, table);
  region.addEventListener("dragover", (event) => event.preventDefault());
  region.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    upload(file).catch(report);
  });
  const save = (/** @type {string} */ format, /** @type {string} */ ending) => async () =>
    download(`${grid.id}.${ending}`, await (await book.api.fetch("GET", `/${sheet}?format=${format}`)).blob());
  draw();
  return [
    grid.rows.length > MOST_SHOWN / 2 && labelled("Search", search),
    region,
    count,
    box(
      "row",
      button("Add a row", add),
      button("Import", () => upload(undefined)),
      button("Download as CSV", save("csv", "csv"), { class: "quiet" }),
      sheet.startsWith("charts/") &&
        [13, 14].map((version) =>
          button(`For Foundry ${version}`, save(`foundry${version}`, "json"), { class: "quiet" }),
        ),
    ),
  ];
}
