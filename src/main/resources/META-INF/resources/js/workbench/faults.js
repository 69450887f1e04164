// Faults and warnings in the words on the screen, each with the way to its place.
import { box, h, fold } from "../dom.js";
import { label } from "../words.js";
import { keyOf } from "./rows/draft-rows.js";
import { blocksIn } from "./rules/blocks.js";

const MOST_LISTED = 20;

/** @param {DeclaredField} column */
export const columnName = ({ name }) => (name === "from" ? "Roll" : label(name));

/** A fault names its file with the folder of its layer. @param {Fault} fault */
const pathOf = ({ file }) => file.slice(file.indexOf("/") + 1);

/** Whether it is in a file of this name, in any layer. @param {Fault} fault @param {string} path */
export const isIn = (fault, path) => fault.file.endsWith(`/${path}`);

/** Whether it is in this very file of the draft. @param {Draft} draft @param {Fault} fault @param {string} path */
export const isOwn = (draft, fault, path) =>
  fault.file === `${draft.table ? "house-rules" : draft.store.system}/${path}`;

/** @param {Fault} fault @param {DeclaredField} [column] the one that it is about */
export function inWords({ message, hint }, column) {
  const words = `${message} ${hint === column?.description ? "" : hint}`
    .replace(/, at \S+:\d+/g, "")
    .replace('under "from"', 'under "Roll"')
    .replace(/ To drop a row of a lower layer.*/, "")
    .trim();
  return column ? words.replace(new RegExp(`^"?${column.name.replace(/\W/g, ".")}"?(?= )`), columnName(column)) : words;
}

/** The cell that a fault in a chart or a list is about, if its grid has been read. @param {Draft} draft @param {Fault} fault */
export function cellOf(draft, fault) {
  const path = pathOf(fault).replace(/^variants\/[^/]+\//, "");
  const grid = draft.rows.lastRead(path);
  const cells = fault.source.split(/[,;\t|]/).map((cell) => cell.trim());
  const row =
    isOwn(draft, fault, path) && fault.line > 0
      ? grid?.rows[grid.lines.indexOf(fault.line)]
      : grid?.rows.find((one) => cells.includes(one[grid.keys[0]]));
  if (!grid || !row) return undefined;
  const ids = Object.keys(grid.columns);
  const named = [...fault.message.matchAll(/^(\w+)|"([^"]+)"|\{(\w+)}/g)].map((found) =>
    (found[1] ?? found[2] ?? "text").toLowerCase(),
  );
  const column = named.flatMap(
    (word) => ids.find((id) => id === word) ?? ids.filter((id) => id !== "key" && row[id]?.toLowerCase() === word),
  )[0];
  return { grid, row, path, column: column ?? ids[0] };
}

/** @param {Draft} draft @param {Fault} fault @returns {{name: string, place?: Partial<Place>, column?: DeclaredField}} */
function placeOf(draft, fault) {
  const path = pathOf(fault);
  const cell = cellOf(draft, fault);
  if (cell) {
    const [, folder, name] = /^(\w+).*\/(.*)\./.exec(cell.path) ?? [];
    const column = cell.grid.columns[cell.column];
    return {
      name: `${label(name)}, ${folder === "charts" ? `row ${cell.row.from ?? cell.row.key}` : cell.row.name}`,
      place: { tab: "Charts and lists", sheet: `${folder}/${name}`, row: keyOf(cell.grid.keys, cell.row), grid: "" },
      column,
    };
  }
  if (path === "options") return { name: "Options", place: { tab: "Options" } };
  const name = `${path}${fault.line ? `, line ${fault.line}` : ""}`;
  if (!isOwn(draft, fault, path)) return { name: `The game's ${name}` };
  const block = blocksIn(path, draft.parts.files[path] ?? "").find(
    (one) => one.line <= fault.line && fault.line <= one.lastLine,
  );
  const inCode = { tab: path.includes("scenarios/") ? "Scenarios" : "Code", file: path, line: fault.line };
  return block?.kind === "rule"
    ? { name: `“${block.name}” (${name})`, place: { ...inCode, tab: "Rules", block: `rule ${block.name}` } }
    : { name, place: inCode };
}

/** @param {Bench} bench */
export function findingsView({ draft, go }) {
  /** @param {Fault} fault @param {string} kind */
  const line = (fault, kind) => {
    const { name, place, column } = placeOf(draft, fault);
    const where = place ? h("button", { type: "button", class: "link", click: () => go(place) }, name) : name;
    return h("p", { class: kind }, where, ": ", inWords(fault, column));
  };
  const warnings = draft.warnings.map((fault) => line(fault, "soft"));
  return box(
    "stack",
    draft.failure && h("p", { class: "problem" }, `The draft has not been checked. ${draft.failure.message}`),
    draft.faults.map((fault) => line(fault, "problem")),
    warnings.slice(0, MOST_LISTED),
    warnings.length > MOST_LISTED &&
      fold(`${warnings.length - MOST_LISTED} more warnings`, () => warnings.slice(MOST_LISTED)),
  );
}
