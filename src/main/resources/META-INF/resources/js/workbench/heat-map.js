// Any chance over two numbers of the request, before and after the draft.
import { box, fill, h, hint, labelled, problem, select } from "../dom.js";
import { button, dialog } from "../feedback.js";
import { requireValid } from "../field-problems.js";
import { input } from "../form.js";
import { inOrder, sections } from "../odds.js";
import { fieldsOf, label, percent } from "../words.js";
import { compare } from "./comparison.js";

const MOST_STEPS = 20;
/** The server runs so many slow jobs at once for one client. */
const AT_ONCE = 2;

/** @typedef {{path: string[], name: string, schema: Schema, value: unknown}} Axis */
/** @typedef {{before: Record<string, number>, after: Record<string, number>} | Error | undefined} Cell */

/** The numbers in a part of a request, the usual ones first. @param {Schema} schema @param {unknown} value @param {string[]} path @returns {Axis[]} */
function numbersIn(schema, value, path) {
  const held = fieldsOf(value);
  const { additionalProperties: each } = schema;
  const fields = Object.entries(schema.properties ?? {}).toSorted(
    ([, a], [, b]) => Number(b["x-usual"] ?? 0) - Number(a["x-usual"] ?? 0),
  );
  if (typeof each === "object")
    return Object.keys(held).flatMap((name) => numbersIn(each, held[name], [...path, name]));
  if (fields.length > 0)
    return path.length > 1 && !value
      ? []
      : fields.flatMap(([name, field]) => numbersIn(field, held[name], [...path, name]));
  const number = [schema, ...(schema.anyOf ?? [])].find((form) => form.type === "integer");
  const name = `${label(path.slice(1).map(label).join(": "))}${path[0] === "actor" ? " (sheet)" : ""}`;
  return number ? [{ path, name, schema: number, value: value ?? schema.default }] : [];
}

/** @param {unknown} whole @param {string[]} path @param {number} value @returns {Fields} */
const withValue = (whole, [name, ...rest], value) => ({
  ...fieldsOf(whole),
  [name]: rest.length > 0 ? withValue(fieldsOf(whole)[name], rest, value) : value,
});

/** @param {string} title @param {Axis[]} axes @param {Axis} first */
function axisForm(title, axes, first) {
  const [from, to] = [0, 1].map(() => input({ type: "integer" }, undefined));
  const centre = (/** @type {Axis} */ { value, schema }) => {
    const low = Math.max(schema.minimum ?? 0, (typeof value === "number" ? value : 3) - 3);
    [from.element.value, to.element.value] = [String(low), String(Math.min(schema.maximum ?? Infinity, low + 6))];
  };
  const picker = select(
    axes.map(({ name }, i) => [String(i), name]),
    String(axes.indexOf(first)),
    (i) => centre(axes[Number(i)]),
  );
  centre(first);
  return {
    element: box(
      "fields",
      labelled(title, picker),
      labelled(`${title}, from`, from.element),
      labelled(`${title}, to`, to.element),
    ),
    read() {
      const [low, high] = [from, to].map((end) => Number(end.read()));
      if (!(high >= low && high - low < MOST_STEPS))
        throw new Error(`${title} needs a lowest and a highest number, with at most ${MOST_STEPS} steps.`);
      return { ...axes[Number(picker.value)], values: Array.from({ length: high - low + 1 }, (_, i) => low + i) };
    },
  };
}

/** Every chance under a name of its own. @param {Odds} odds */
const chancesOf = (odds) =>
  Object.fromEntries(
    sections(odds).flatMap(([heading, chances], i) =>
      inOrder(Object.keys(chances)).map((name) => [i === 0 ? label(name) : `${heading}: ${name}`, chances[name]]),
    ),
  );

/** @param {"before" | "after"} side @param {string} caption @param {string} chance @param {Cell[][]} cells @param {(Axis & {values: number[]})[]} axes */
function mapView(side, caption, chance, cells, [down, across]) {
  const known = cells
    .flat()
    .flatMap((cell) => (cell && !(cell instanceof Error) ? [cell.before[chance] ?? 0, cell.after[chance] ?? 0] : []));
  const most = Math.max(...known) || 1;
  const cellView = (/** @type {Cell} */ cell) => {
    if (!cell || cell instanceof Error) return h("td", { title: cell?.message }, cell ? "–" : "");
    const [now, moved] = [cell[side][chance] ?? 0, (cell.after[chance] ?? 0) - (cell.before[chance] ?? 0)];
    const points = Number((100 * moved).toFixed(1));
    const element = h(
      "td",
      {},
      percent(now).replace("under ", "<"),
      side === "after" && points !== 0 && h("b", {}, `${points > 0 ? "+" : "−"}${Math.abs(points)}`),
    );
    element.style.setProperty("--heat", String(now / most));
    return element;
  };
  return h(
    "div",
    { class: "heat", tabindex: 0, role: "region", "aria-label": caption },
    h(
      "table",
      {},
      h("caption", {}, caption, h("small", {}, ` ${down.name} down, ${across.name} across`)),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td", {}),
          across.values.map((value) => h("th", { scope: "col" }, value)),
        ),
      ),
      h(
        "tbody",
        {},
        cells.map((row, i) => h("tr", {}, h("th", { scope: "row" }, down.values[i]), row.map(cellView))),
      ),
    ),
  );
}

/** @param {Draft} draft @param {{action: Action, request: Fields}} tried */
export async function heatMapDialog(draft, { action, request }) {
  const book = await draft.compiled();
  const inputs = numbersIn(book.part("input", action), request.input, ["input"]);
  const scores = numbersIn(book.sheet, request.actor, ["actor"]).toSorted(
    (a, b) => Number(action.reads.includes(b.path[1])) - Number(action.reads.includes(a.path[1])),
  );
  const all = [...inputs, ...scores];
  if (all.length < 2) throw new Error("A heat map needs two numbers in the input or on the sheet.");
  const forms = [
    axisForm("Down", all, all[0]),
    axisForm("Across", all, scores.find((axis) => axis !== all[0]) ?? all[1]),
  ];
  const [maps, picker, progress] = [
    box("stack"),
    select([], undefined, () => draw()),
    h("progress", { hidden: true, "aria-label": "Cells worked out" }),
  ];
  /** @type {{axes: (Axis & {values: number[]})[], cells: Cell[][]} | undefined} */
  let job;

  function draw() {
    if (!job) return;
    const { axes, cells } = job;
    const done = cells.flat().filter((cell) => cell !== undefined);
    const listed = new Set([...picker.options].map(({ value }) => value));
    const names = new Set(
      done.flatMap((cell) => (cell instanceof Error ? [] : Object.keys({ ...cell.before, ...cell.after }))),
    );
    names.forEach(
      (name) =>
        listed.has(name) ||
        picker.add(h("option", { value: name, selected: listed.size === 0 && name === "Success" }, name)),
    );
    Object.assign(progress, {
      max: cells.flat().length,
      value: done.length,
      hidden: done.length === cells.flat().length,
    });
    const failed = done.find((cell) => cell instanceof Error);
    fill(
      maps,
      book === draft.inForce
        ? mapView("before", "In force", picker.value, cells, axes)
        : [
            mapView("before", "Before", picker.value, cells, axes),
            mapView("after", "After, with the change in points", picker.value, cells, axes),
          ],
      failed && problem(`Some cells have no odds. ${failed.message}`),
    );
  }

  function start() {
    requireValid(element);
    const axes = forms.map((form) => form.read());
    const [down, across] = axes;
    if (down.path === across.path) throw new Error("Choose two different numbers.");
    const mine = (job = {
      axes,
      cells: down.values.map(() => across.values.map(() => /** @type {Cell} */ (undefined))),
    });
    const waiting = down.values.flatMap((_, i) => across.values.map((_value, j) => [i, j]));
    const work = async () => {
      for (let next; job === mine && (next = waiting.shift()); draw()) {
        const [i, j] = next;
        const varied = withValue(withValue(request, down.path, down.values[i]), across.path, across.values[j]);
        mine.cells[i][j] = await compare(draft, book, action.id, varied).then(
          ({ before, after }) => ({ before: chancesOf(before), after: chancesOf(after) }),
          (/** @type {Error} */ error) => error,
        );
      }
    };
    draw();
    Array.from({ length: AT_ONCE }, work);
  }

  const element = box(
    "stack",
    hint("All else is as in the request that is tried."),
    forms.map((form) => form.element),
    box("item", labelled("The chance of", picker), button("Draw it", start)),
    progress,
    maps,
  );
  start();
  await dialog(`Heat map: ${label(action.id).toLowerCase()}`, element);
  job = undefined;
}
