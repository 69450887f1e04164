// Edits one chart or list of the draft. The form and the grid both work through it.
import { h } from "../../dom.js";
import { mark, validate } from "../../field-problems.js";
import { label } from "../../words.js";
import { cellOf, columnName, inWords, isIn } from "../faults.js";
import { keyOf } from "./draft-rows.js";
import { parseRange, Ranges } from "./ranges.js";

export class RowEditor {
  /** What was done to other rows, to make room or to close a gap. */
  note = "";
  /** @type {WeakMap<Element, [Row, string]>} */
  #cells = new WeakMap();
  /** The row that was added last, with the ranges before it, while no range has changed since. @type {{row: Row, ranges: [Row, string][]} | undefined} */
  #added;

  /** @param {Draft} draft @param {string} path @param {DraftGrid} grid @param {() => void} redraw */
  constructor(draft, path, grid, redraw) {
    this.draft = draft;
    this.path = path;
    this.grid = grid;
    this.redraw = redraw;
    this.isChart = path.startsWith("charts/");
    this.problems = this.#problems();
  }

  /** @param {Row} row */
  nameOf(row) {
    return this.isChart
      ? `row ${row.from || row.key}`
      : this.grid.keys
          .map((key) => row[key] ?? "")
          .join(" ")
          .trim();
  }

  /** @param {Row} row */
  #keyCells(row) {
    return Object.fromEntries(this.grid.keys.map((column) => [column, row[column] ?? ""]));
  }

  /** Why the cells cannot be set, or else nothing. @param {Row} row @param {Row} cells */
  refusal(row, cells) {
    const { keys, rows, columns } = this.grid;
    const wanted = { ...row, ...cells };
    const name = columnName(columns[keys[0]]).toLowerCase();
    if (!wanted[keys[0]]?.trim()) return `Give the row a ${name}.`;
    const taken =
      keys.some((key) => key in cells) &&
      rows.some((other) => other !== row && keyOf(keys, other) === keyOf(keys, wanted));
    return taken ? `Another row has this ${name}.` : "";
  }

  /** @param {[Row, Row][]} edits each row with its new cells */
  set(edits) {
    const changes = edits.map(([row, cells]) => {
      const key = this.grid.rows.includes(row) ? this.#keyCells(row) : undefined;
      if (!key) this.grid.rows.push(row);
      Object.assign(row, cells);
      return { key, cells: key ? cells : { ...row } };
    });
    if (changes.length > 0) this.draft.rows.change(this.path, { changes });
  }

  /** @param {string} die */
  setDie(die) {
    this.draft.rows.change(this.path, { die: (this.grid.die = die) });
  }

  /** @param {[Row, string][]} moved @param {Row} row the one that the user changed */
  #move(moved, row) {
    this.#added = undefined;
    const others = moved.filter(([other]) => other !== row);
    const told = others.slice(0, 3).map(([other, range]) => `${this.nameOf(other)} is now ${range}`);
    this.note =
      others.length > 0
        ? `${label(told.join(", ").replace(/-/g, "–"))}${others.length > 3 ? `, and ${others.length - 3} more have moved` : ""}.`
        : "";
    this.set(moved.map(([other, from]) => [other, { from }]));
    const start = (/** @type {Row} */ one) => parseRange(one.from ?? "")?.[0] ?? Number.MAX_SAFE_INTEGER;
    this.grid.rows.sort((one, other) => start(one) - start(other) || 0);
  }

  /** A row with a key that no other has. @returns {Row} */
  fresh() {
    const [column] = this.grid.keys;
    const taken = new Set(this.grid.rows.map((row) => row[column]?.toLowerCase()));
    for (let n = 1; ; n++) {
      const name = this.isChart ? `new-${n}` : `New entry ${n}`;
      if (!taken.has(name.toLowerCase())) return { [column]: name };
    }
  }

  /** A plain die grows and shrinks with its chart. @param {() => void} work */
  #withDieFitted(work) {
    const fitting = () => `d${parseRange(this.grid.rows.at(-1)?.from ?? "")?.[1]}`;
    const fitted = this.grid.die === fitting() && this.grid.die !== "d66";
    work();
    if (!fitted || this.grid.die === fitting() || !/^d\d+$/.test(fitting()) || fitting() === "d1") return;
    this.setDie(fitting());
    this.note += ` The chart is now rolled on ${this.grid.die}.`;
  }

  /** @param {Row} [after] */
  add(after) {
    const row = this.fresh();
    if (!this.isChart) this.set([[row, {}]]);
    else {
      const moved = new Ranges(this.grid.rows, this.grid.die).insert(row, after);
      /** @type {[Row, string][]} */
      const ranges = moved.filter(([other]) => other !== row).map(([other]) => [other, other.from]);
      this.#withDieFitted(() => this.#move(moved, row));
      this.#added = { row, ranges };
    }
    return row;
  }

  /** @param {Row} row */
  remove(row) {
    this.#withDieFitted(() => {
      const mayShrink = this.grid.die !== "d66" && this.grid.die === `d${parseRange(row.from ?? "")?.[1]}`;
      const moved =
        this.#added?.row === row
          ? this.#added.ranges
          : new Ranges(this.grid.rows, this.grid.die).remove(row, mayShrink);
      this.grid.rows = this.grid.rows.filter((other) => other !== row);
      this.draft.rows.change(this.path, { changes: [{ key: this.#keyCells(row) }] });
      if (this.isChart) this.#move(moved, row);
    });
  }

  /** Has a control write its cell as it is typed in. @template {TextControl} T @param {T} control @param {Row} row @param {string} column */
  bind(control, row, column) {
    control.value = row[column] ?? "";
    this.#cells.set(control, [row, column]);
    control.addEventListener("input", () => {
      const refusal = this.refusal(row, { [column]: control.value });
      if (refusal || control.validity.customError) validate(control, refusal);
      if (!refusal) this.set([[row, { [column]: control.value }]]);
    });
    let range = control.value;
    if (this.isChart && column === "from")
      control.addEventListener("change", () => {
        this.#move(new Ranges(this.grid.rows, this.grid.die).meet(row, range, control.value), row);
        range = control.value;
        // After the focus has moved on, so that it can be kept.
        if (this.note) setTimeout(this.redraw);
      });
    return control;
  }

  /** @param {string} column */
  choicesFor(column) {
    const { choices, type } = this.grid.columns[column];
    return type.toLowerCase() === "boolean" ? ["yes", "no"] : choices;
  }

  /** @returns {Map<Row, Row>} what is wrong, by row and column */
  #problems() {
    const { rows, keys } = this.grid;
    /** @type {Map<Row, Row>} */
    const problems = new Map();
    for (const fault of this.draft.faults.filter((one) => isIn(one, this.path))) {
      const cell = cellOf(this.draft, fault);
      const row = cell && rows.find((one) => keyOf(keys, one) === keyOf(keys, cell.row));
      if (row)
        problems.set(row, { ...problems.get(row), [cell.column]: inWords(fault, cell.grid.columns[cell.column]) });
    }
    return problems;
  }

  /** Marks the cells in view that the last check found fault with. @param {HTMLElement} view */
  showProblems(view) {
    if (this.draft.current) this.problems = this.#problems();
    for (const control of /** @type {NodeListOf<TextControl>} */ (view.querySelectorAll("input, select, textarea"))) {
      const [row, column] = this.#cells.get(control) ?? [];
      if (row && column && !control.validity.customError) mark(control, this.problems.get(row)?.[column] ?? "");
    }
  }

  /** @param {Row} row */
  removeButton(row, text = "✕") {
    const click = () => {
      this.remove(row);
      this.redraw();
    };
    return h("button", { type: "button", class: "quiet", "aria-label": `Remove ${this.nameOf(row)}`, click }, text);
  }
}
