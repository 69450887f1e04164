// Rows as a grid, for work on many at once.
import { h } from "../../dom.js";
import { toast } from "../../feedback.js";
import { columnName } from "../faults.js";

/** As a spreadsheet copies cells: one with a line break or a tab is in quotation marks. @param {string} text */
function pastedCells(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n");
  for (const [, quoted, bare, end] of lines.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** Fills cells to the right and down, and adds rows as needed. @param {RowEditor} editor @param {Row[]} rows @param {string[]} columns @param {string[][]} pasted */
function paste(editor, rows, columns, pasted) {
  if (pasted.some((cells) => cells.slice(columns.length).some(Boolean)))
    return toast("Nothing was pasted: that is wider than the grid from this cell on. Import takes a whole table.");
  const before = new Map(editor.grid.rows.map((row) => [row, row.from]));
  const refused = pasted.flatMap((texts, i) => {
    const row =
      rows[i] ?? (editor.isChart && columns[0] !== "from" ? editor.add(editor.grid.rows.at(-1)) : editor.fresh());
    const cells = Object.fromEntries(texts.slice(0, columns.length).map((text, j) => [columns[j], text]));
    if (!cells.key?.trim()) delete cells.key;
    const refusal = editor.refusal(row, cells);
    if (!refusal) editor.set([[row, cells]]);
    return refusal ? [`Pasted row ${i + 1} was left out. ${refusal}`] : [];
  });
  const moved = columns[0] === "from" ? [] : [...before].filter(([row, from]) => row.from !== from);
  editor.note = [
    `${pasted.length - refused.length} of ${pasted.length} rows were pasted.`,
    ...moved.slice(0, 5).map(([row, from]) => `Row ${from} is now ${row.from}.`),
    ...refused.slice(0, 5),
  ].join(" ");
  editor.redraw();
}

/** @param {RowEditor} editor @param {Row[]} found all that the search finds @param {number} shown how many of them are drawn */
export function gridView(editor, found, shown) {
  const { columns } = editor.grid;
  const ids = Object.keys(columns);
  const rows = found.slice(0, shown);
  const widths = ids.map((id) => Math.min(40, Math.max(5, ...rows.map((row) => (row[id]?.length ?? 0) + 1))));

  /** @param {Row} row @param {number} down @param {string} id @param {number} across */
  function cell(row, down, id, across) {
    const control = h("textarea", {
      rows: 1,
      name: `${down} ${id}`,
      "aria-label": `${columnName(columns[id])} of ${editor.nameOf(row)}`,
    });
    control.style.width = `${widths[across] + 2}ch`;
    control.addEventListener("paste", (event) => {
      const pasted = pastedCells(event.clipboardData?.getData("text/plain") ?? "");
      if (pasted.flat().length < 2) return;
      event.preventDefault();
      paste(editor, found.slice(down), ids.slice(across), pasted);
    });
    control.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      control.closest("tr")?.nextElementSibling?.querySelectorAll("textarea")[across].focus();
    });
    return h("td", {}, editor.bind(control, row, id));
  }

  const headings = ids.map((id) => {
    const choices = editor.choicesFor(id);
    return h(
      "th",
      { scope: "col", title: [columns[id].description, choices.join(", ")].join(" ") },
      columnName(columns[id]),
    );
  });
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td", {}), headings)),
    h(
      "tbody",
      {},
      rows.map((row, down) =>
        h(
          "tr",
          {},
          h("td", {}, editor.removeButton(row)),
          ids.map((id, across) => cell(row, down, id, across)),
        ),
      ),
    ),
  );
}
