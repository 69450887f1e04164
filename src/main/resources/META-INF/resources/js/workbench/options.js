// Options and variants, as switches with their explanations.
import { box, h, hint } from "../dom.js";
import { mark } from "../field-problems.js";
import { input } from "../form.js";
import { label, same } from "../words.js";
import { isIn } from "./faults.js";

/** A rule folder keeps the options that differ from their declared defaults here, one a line. */
const FILE = "options.yaml";

/** @param {Draft} draft @param {string} name */
const lineOf = (draft, name) => (draft.parts.files[FILE] ?? "").split("\n").find((line) => line.startsWith(`${name}:`));

/** @param {Draft} draft @param {string} name @param {Schema} schema */
function valueOf(draft, name, schema) {
  if (draft.table) return draft.parts.options[name];
  const written = lineOf(draft, name)
    ?.slice(name.length + 1)
    .trim();
  try {
    return written && JSON.parse(written);
  } catch {
    // It is YAML of another form, which the server has read.
    return schema.default;
  }
}

/** With no value, the default holds. @param {Draft} draft @param {string} name @param {unknown} value */
export function setOption(draft, name, value) {
  if (draft.table) {
    const options = Object.entries({ ...draft.parts.options, [name]: value });
    return draft.edit({ options: Object.fromEntries(options.filter(([, held]) => held !== undefined)) });
  }
  const lines = (draft.parts.files[FILE] ?? "").trimEnd().split("\n").filter(Boolean);
  const at = lines.indexOf(lineOf(draft, name) ?? "");
  lines.splice(at < 0 ? lines.length : at, 1, ...(value === undefined ? [] : [`${name}: ${JSON.stringify(value)}`]));
  draft.write(FILE, lines.map((line) => `${line}\n`).join(""));
}

/** @param {Bench} bench @param {Rulebook} book */
export async function optionsTab({ draft, signal, go }, book) {
  const defaultsIn = async (/** @type {Rulebook} */ some) =>
    (await some.glossary())[draft.table ? "gameOptions" : "declaredOptions"];
  const defaults = await defaultsIn(book);
  const schemas = book.part("options").properties ?? {};
  const options = Object.entries(schemas).map(([name, schema]) => {
    const { element, read } = input(
      { ...schema, default: defaults[name] },
      valueOf(draft, name, schema) ?? defaults[name],
    );
    element.name = name;
    element.addEventListener("input", () => setOption(draft, name, same(read(), defaults[name]) ? undefined : read()));
    return { name, element, row: setting(label(name), schema.description ?? "", element) };
  });
  const variants = Object.entries(draft.table ? book.variants : {}).map(([name, description]) => {
    const toggle = () => {
      const { variants: chosen } = draft.parts;
      draft.edit({ variants: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
    };
    const checked = draft.parts.variants.includes(name);
    return setting(label(name), description, h("input", { type: "checkbox", name, checked, change: toggle }));
  });

  const showFaults = () =>
    options.forEach(({ name, element }) => {
      const fault = draft.faults.find(
        (one) => (isIn(one, "options") || isIn(one, FILE)) && one.message.startsWith(`options.${name} `),
      );
      if (!element.validity.customError) mark(element, fault?.message.replace(/^\S+/, label(name)) ?? "");
    });
  // A variant may bring options, or other defaults.
  const follow = async () => {
    showFaults();
    const now = draft.book ?? book;
    if (
      !same(Object.keys(now.part("options").properties ?? {}), Object.keys(schemas)) ||
      !same(await defaultsIn(now), defaults)
    )
      if (!signal.aborted) go({});
  };
  draft.addEventListener("checked", () => void follow().catch(() => {}), { signal });
  showFaults();
  return [
    variants.length > 0 && [h("h2", {}, "Variants"), variants],
    h("h2", {}, "Options"),
    options.length > 0 ? options.map(({ row }) => row) : hint("The game has none. “New field” under Rules makes one."),
  ];
}

/** @param {string} name @param {string} explanation @param {HTMLInputElement | HTMLSelectElement} control */
function setting(name, explanation, control) {
  if (control.type === "checkbox") control.role = "switch";
  return h("label", { class: "setting" }, box("", name, h("small", {}, explanation)), control);
}
