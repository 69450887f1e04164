// Rows as a list in words. The one that is opened is a form.
import { box, fill, h, labelled, select } from "../../dom.js";
import { columnName } from "../faults.js";

/** The text as it will be read out. @param {Row} row */
const readOut = (row) =>
  (row.text ?? "")
    .split(/\{([^{}]+)}/)
    .map((part, i) => (i % 2 ? h("mark", {}, row[part.toLowerCase().replace(/[ _-]/g, "")] || part) : part));

/** @param {RowEditor} editor @param {Row} row */
function summaryOf(editor, row) {
  const { columns, keys } = editor.grid;
  const further = Object.keys(columns).filter((column) => row[column] && !["from", "text", keys[0]].includes(column));
  return [
    h("b", { class: editor.isChart && "number" }, editor.isChart ? row.from || "?" : row.name),
    h(
      "span",
      {},
      editor.isChart && (row.text ? readOut(row) : "No text yet."),
      h("small", {}, further.map((column) => `${columnName(columns[column])}: ${row[column]}`).join(" · ")),
    ),
  ];
}

/** @param {RowEditor} editor @param {Row} row @param {string} column */
function field(editor, row, column) {
  const declared = editor.grid.columns[column];
  const choices = editor.choicesFor(column);
  const usual = declared.fallback ?? (declared.type === "boolean" ? false : undefined);
  const unset = usual === undefined ? "" : `(${typeof usual === "boolean" ? (usual ? "yes" : "no") : usual})`;
  const long = ["text", "secret"].includes(column);
  const control =
    choices.length > 0
      ? select(
          [...new Set(["", ...choices, row[column] ?? ""])].map((choice) => [choice, choice || unset]),
          undefined,
        )
      : long
        ? h("textarea", { rows: 2 })
        : h("input", { type: "text", placeholder: unset, autocomplete: "off" });
  control.name = column;
  return box(
    long ? "wide" : "",
    labelled(columnName(declared), editor.bind(control, row, column)),
    h("small", {}, declared.description),
  );
}

/** @param {RowEditor} editor @param {Row} row @param {(row?: Row) => void} open */
function form(editor, row, open) {
  const { columns } = editor.grid;
  // A column that no type declares is a figure for one row's own rule.
  const usual = Object.keys(columns).filter(
    (column) => columns[column].type || row[column] || editor.problems.get(row)?.[column],
  );
  const rest = Object.keys(columns).filter((column) => !usual.includes(column));
  const fields = (/** @type {string[]} */ some) =>
    box(
      "fields described",
      some.map((column) => field(editor, row, column)),
    );
  const preview = h("p", { class: "read-out" });
  const showText = () => fill(preview, editor.isChart && row.text && [h("small", {}, "Read out as "), readOut(row)]);
  const addBelow = () => open(editor.add(row));
  showText();
  return h(
    "fieldset",
    { class: "stack row-form", "aria-label": `Edit ${editor.nameOf(row)}`, input: showText },
    fields(editor.isChart ? usual.slice(0, 3) : usual),
    preview,
    editor.isChart && [h("h3", {}, "What follows from it"), fields(usual.slice(3))],
    rest.length > 0 && h("details", {}, h("summary", {}, "Further columns"), fields(rest)),
    box(
      "row",
      h("button", { type: "button", click: () => open() }, "Done"),
      editor.isChart && h("button", { type: "button", class: "quiet", click: addBelow }, "Add a row below"),
      editor.removeButton(row, "Remove it"),
    ),
  );
}

/** @param {RowEditor} editor @param {Row[]} rows @param {Row | undefined} opened @param {(row?: Row) => void} open */
export const rowList = (editor, rows, opened, open) =>
  h(
    "ul",
    { class: "rows" },
    rows.map((row) =>
      h(
        "li",
        {},
        row === opened
          ? form(editor, row, open)
          : h(
              "button",
              {
                type: "button",
                name: editor.nameOf(row),
                class: editor.problems.has(row) && "faulty",
                click: () => open(row),
              },
              summaryOf(editor, row),
              editor.problems.has(row) &&
                h("small", { class: "field-problem" }, Object.values(editor.problems.get(row) ?? {}).join(" ")),
            ),
      ),
    ),
  );
