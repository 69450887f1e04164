// The controls for one value of a built rule: typed, or taken from a field.
import { box, fill, h, labelled, select } from "../../dom.js";
import { validate } from "../../field-problems.js";
import { quoted, unquoted } from "./blocks.js";
import { inWords } from "./vocabulary.js";

let lists = 0;

/** @typedef {() => Promise<[value: string, about?: string][]>} Suggestions */

/** @param {string} name @param {string} value @param {(text: string) => void} set @param {Suggestions} [suggestions] */
export function textControl(name, value, set, suggestions) {
  const control = h("input", {
    type: "text",
    value,
    autocomplete: "off",
    "aria-label": name,
    input: () => set(control.value),
  });
  const field = labelled(name, control);
  if (suggestions) {
    const list = field.appendChild(h("datalist", { id: `suggestions-${++lists}` }));
    const offer = async () =>
      fill(
        list,
        (await suggestions()).map(([known, about]) => h("option", { value: known }, about)),
      );
    control.setAttribute("list", list.id);
    control.addEventListener("focus", () => void offer().catch(() => {}), { once: true });
  }
  return field;
}

/** @param {string} name @param {string} value @param {(drl: string) => void} set @param {boolean} [optional] */
export function numberControl(name, value, set, optional) {
  const control = h("input", { type: "text", value, autocomplete: "off" });
  control.addEventListener("input", () => {
    const text = control.value.replace("−", "-").trim();
    const fits = /^[+-]?\d{1,9}$/.test(text) || (optional && text === "");
    validate(control, fits ? "" : "Write a whole number, such as 3 or -2.");
    if (fits) set(text && String(Number(text)));
  });
  return labelled(name, control);
}

/** @param {[group: string, options: [string, string][]][]} groups @param {string} chosen @param {(value: string) => void} set */
export function groupedSelect(groups, chosen, set) {
  const element = select([], undefined, set);
  for (const [name, options] of groups.filter(([, some]) => some.length > 0)) {
    const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
    element.append(...(name ? [h("optgroup", { label: name }, items)] : items));
  }
  return element;
}

/** @param {Value} value */
const idOf = (value) => ("drl" in value ? "" : `${value.subject}|${value.field}`);

/** The fields that a value can be taken from, by subject. @param {Subject[]} subjects @param {(subject: Subject) => Field[]} fieldsOf @param {(field: Field, subject: Subject) => boolean} fits @returns {[string, [string, string][]][]} */
export const sourcesAmong = (subjects, fieldsOf, fits) =>
  subjects.map((subject) => [
    subject.name,
    fieldsOf(subject)
      .filter((field) => fits(field, subject))
      .map((field) => [`${subject.id}|${field.name}`, inWords(field.name)]),
  ]);

/** @param {string} id @returns {Value} */
export const valueAt = (id) => ({ subject: id.split("|")[0], field: id.split("|")[1] });

/**
 * @param {{label: string, kind: string, choices?: string[], start?: string, suggestions?: Suggestions}} blank
 * @param {Value} value @param {[string, [string, string][]][]} sources
 * @param {(value: Value, redraw?: boolean) => void} set
 * @returns {Content}
 */
export function valueControl({ label: name, kind, choices = [], start, suggestions }, value, sources, set) {
  const typed = (/** @type {string} */ drl) => set({ drl });
  if (kind === "field" || kind === "character")
    return labelled(
      name,
      groupedSelect(sources, idOf(value), (id) => set(valueAt(id), true)),
    );
  if (kind === "flag") {
    const pick = (/** @type {string} */ id) => set(id.includes("|") ? valueAt(id) : { drl: id });
    return labelled(
      name,
      groupedSelect(
        [
          [
            "",
            [
              ["true", "yes"],
              ["false", "no"],
            ],
          ],
          ...sources,
        ],
        "drl" in value ? value.drl : idOf(value),
        pick,
      ),
    );
  }
  const own = kind === "text" ? "text" : "number";
  const pick = (/** @type {string} */ id) => set(id ? valueAt(id) : { drl: kind === "text" ? '""' : "1" }, true);
  const from = labelled(
    `${name.replace(/,.*/, "")} is`,
    groupedSelect([["", [["", `a ${own}`]]], ...sources], idOf(value), pick),
  );
  if (!("drl" in value)) {
    const [, sign = "*", factor = "1"] = /(\S) (\S+)/.exec(value.scale ?? "") ?? [];
    const scale = { sign, factor };
    const scaled = (/** @type {Partial<typeof scale>} */ change) => {
      Object.assign(scale, change);
      set({ ...value, scale: scale.factor === "1" ? undefined : ` ${scale.sign} ${scale.factor}` });
    };
    const how = select(
      [
        ["*", "times"],
        ["/", "divided by"],
      ],
      sign,
      (next) => scaled({ sign: next }),
    );
    return [
      from,
      kind === "number" &&
        box(
          "pair",
          labelled("Scaled", how),
          numberControl("Factor", factor, (next) => scaled({ factor: next })),
        ),
    ];
  }
  if (kind === "number")
    return [sources.some(([, some]) => some.length > 0) && from, numberControl(name, value.drl, typed, start === "")];
  const text = unquoted(value.drl);
  return choices.length > 0
    ? labelled(
        name,
        select(
          [...new Set([text, ...choices])].map((choice) => [choice, choice]),
          text,
          (choice) => typed(quoted(choice)),
        ),
      )
    : textControl(name, text, (next) => typed(quoted(next.trim())), suggestions);
}
