// A character's figures and effects, to read.
import { box, h, hint } from "./dom.js";
import { button, dialog } from "./feedback.js";
import { isSet } from "./form.js";
import { facts } from "./ruling.js";
import { label, plain, span } from "./words.js";

/** A number that stands at its default is shown in small print, so that none vanishes on reaching 0. @param {Rulebook} book @param {Fields} sheet @param {(field: Schema) => boolean} [wanted] */
export function sheetFacts(book, sheet, wanted = () => true) {
  const fields = book.sheet.properties ?? {};
  const all = Object.entries(sheet).filter(
    ([name]) =>
      !["name", "id", "effects"].includes(name) && fields[name] && !fields[name]["x-quiet"] && wanted(fields[name]),
  );
  const shown = all.filter(
    ([name, value]) => isSet(value, fields[name]) || (fields[name]["x-usual"] && plain(value) !== ""),
  );
  const small = all.filter((entry) => typeof entry[1] === "number" && !shown.includes(entry));
  return [
    facts(shown, (name) => Boolean(fields[name]["x-secret"])),
    hint(small.map(([name, value]) => `${label(name)} ${value}`).join(" · ")),
  ];
}

/**
 * A chip for each effect, which opens its meaning.
 * @param {Rulebook} book @param {unknown} held @param {unknown} now
 * @param {(effect: Effect, replacement: Effect[]) => Promise<unknown>} [replace] for whoever may hide or clear one
 */
export function effectChips(book, held, now, replace) {
  const left = (/** @type {Effect} */ { since = -Infinity, until, endsAtRest }) =>
    until === undefined
      ? endsAtRest && "until rest"
      : `${span(until - Math.max(since, Number(now ?? 0)), book.timeUnits)} left`;

  /** @param {Effect} effect */
  function explain(effect) {
    const { name, text, kind, amount, by, targets, place, hidden } = effect;
    const change = (/** @type {string} */ verb, /** @type {Effect[]} */ replacement) =>
      button(verb, () => replace?.(effect, replacement).then(() => tools.closest("dialog")?.close()));
    /** @type {HTMLElement} */
    const tools = box(
      "row",
      replace && [
        change(hidden ? "Reveal it" : "Hide it from the players", [{ ...effect, hidden: !hidden || undefined }]),
        change("Clear it", []),
      ],
    );
    const lasts = left(effect) || "until something ends it";
    return dialog(label(name), [
      h("p", { class: "summary" }, text),
      facts(
        Object.entries({ kind, amount, by, on: targets, place, lasts }).filter(
          ([, value]) => value && plain(value) !== "",
        ),
      ),
      tools,
    ]);
  }

  return box(
    "row",
    /** @type {Effect[]} */ (held ?? []).map((effect) =>
      h(
        "button",
        { type: "button", class: "chip", "aria-haspopup": "dialog", click: () => explain(effect) },
        effect.name,
        effect.amount ? ` (${effect.amount}) ` : " ",
        h("small", {}, [effect.hidden && "hidden", effect.place, left(effect)].filter(Boolean).join(", ")),
      ),
    ),
  );
}
