// Options and variants, as switches with their explanations.
import { box, h } from "../dom.js";
import { input } from "../form.js";
import { label } from "../words.js";

/** A rule folder keeps the options that differ from their declared defaults here, one a line. */
const FILE = "options.yaml";

/** @param {Rulebook} book @param {Draft} draft */
export function optionsTab(book, draft) {
  const lines = () => (draft.parts.files[FILE] ?? "").split("\n").filter(Boolean);

  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    if (draft.table) draft.edit({ options: { ...draft.parts.options, [name]: value } });
    else
      draft.write(
        FILE,
        [
          ...lines().filter((line) => !line.startsWith(`${name}:`)),
          ...(value === undefined ? [] : [`${name}: ${JSON.stringify(value)}`]),
          "",
        ].join("\n"),
      );
    draft.shownOptions[name] = value;
  }

  const options = Object.entries(book.part("options").properties ?? {}).map(([name, schema]) => {
    const { element, read } = input(schema, draft.shownOptions[name] ?? draft.parts.options[name] ?? schema.default);
    element.addEventListener("input", () =>
      set(name, schema.type === "boolean" && element instanceof HTMLInputElement ? element.checked : read()),
    );
    return setting(label(name), schema.description ?? "", element);
  });
  const variants = Object.entries(draft.table ? book.variants : {}).map(([name, description]) => {
    const toggle = () => {
      const { variants: chosen } = draft.parts;
      draft.edit({ variants: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
    };
    return setting(
      label(name),
      description,
      h("input", { type: "checkbox", checked: draft.parts.variants.includes(name), change: toggle }),
    );
  });
  return [variants.length > 0 && [h("h2", {}, "Variants"), variants], h("h2", {}, "Options"), options];
}

/** @param {string} name @param {string} explanation @param {HTMLInputElement | HTMLSelectElement} control */
function setting(name, explanation, control) {
  if (control.type === "checkbox") control.role = "switch";
  return h("label", { class: "setting" }, box("", name, h("small", {}, explanation)), control);
}
