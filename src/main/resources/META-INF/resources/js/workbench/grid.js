// Charts and lists as grids. The server turns the rows into a file.
import { Problem } from "../api.js";
import { box, fill, h, hint, labelled, select } from "../dom.js";
import { button, download, fileButton, report, toast } from "../feedback.js";
import { label } from "../words.js";

const MOST_SHOWN = 60;

/** @param {Rulebook} book @param {Draft} draft */
export async function gridTab(book, draft) {
  const sheets = [...book.charts.map((name) => `charts/${name}`), ...book.lists.map((name) => `lists/${name}`)];
  if (sheets.length === 0) return hint("This game has no charts or lists.");
  const body = box("stack");
  const open = async (/** @type {string} */ sheet) => {
    const grid = draft.grids.get(sheet) ?? /** @type {Rows} */ (await book.api.get(`/${sheet}`));
    draft.grids.set(sheet, grid);
    fill(body, gridView(book, draft, sheet, grid));
  };
  await open(sheets[0]);
  return [
    labelled(
      "Chart or list",
      select(
        sheets.map((sheet) => [sheet, label(sheet.replace("s/", ": "))]),
        undefined,
        (sheet) => void open(sheet).catch(report),
      ),
    ),
    body,
  ];
}

/** @param {Rulebook} book @param {Draft} draft @param {string} sheet @param {Rows} grid */
function gridView(book, draft, sheet, grid) {
  const path = `${sheet}.csv`;
  const table = h("table", {});
  const search = h("input", { type: "search", input: () => draw() });
  const count = hint("");

  /** A table keeps only its differences; a rule folder keeps the whole. @param {unknown} body */
  async function convert(body) {
    /** @type {Import} */
    const read = await book.api.send("POST", `/import?path=${encodeURIComponent(path)}`, body);
    draft.write(path, draft.table ? read.text : read.whole);
    return read;
  }

  function changed() {
    draft.pending = draft.pending.catch(() => {}).then(() => convert({ rows: grid.rows }));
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
  const upload = async (/** @type {File} */ file) => {
    const read = await convert(file);
    grid.rows = read.rows;
    draw();
    toast(
      [
        `It now has ${read.rows.length} rows.`,
        ...read.warnings.slice(0, 2).map((warning) => `${warning.message} ${warning.hint}`),
      ].join(" "),
    );
  };
  const save = (/** @type {string} */ format, /** @type {string} */ ending) => async () =>
    download(`${grid.id}.${ending}`, await (await book.api.fetch("GET", `/${sheet}?format=${format}`)).blob());
  draw();
  return [
    grid.rows.length > MOST_SHOWN / 2 && labelled("Search", search),
    h("div", { class: "grid", tabindex: 0, role: "region", "aria-label": sheet }, table),
    count,
    box(
      "row",
      button("Add a row", add),
      fileButton("Import a spreadsheet", upload),
      button("Download as CSV", save("csv", "csv"), { class: "quiet" }),
      sheet.startsWith("charts/") && button("For Foundry 13", save("foundry13", "json"), { class: "quiet" }),
    ),
  ];
}
