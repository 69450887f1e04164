// Controls made from a JSON Schema. One that is left empty reads as undefined, so that the server's default holds.
import { beside, box, fill, h, labelled, select } from "./dom.js";
import { validate } from "./field-problems.js";
import { fieldsOf, label, plain } from "./words.js";

let datalists = 0;

/** @param {string} name @param {Schema} schema @param {unknown} value @param {FormContext} context @returns {Control} */
export function control(name, schema, value, context) {
  if (schema.$ref) return control(name, context.sheet, value, context);
  if (schema.properties) return titled(name, group(schema, value, context));
  if (schema.type === "array")
    return list(name, Array.isArray(value) ? value : [], (item) => control("", schema.items ?? {}, item, context));
  if (typeof schema.additionalProperties === "object") return scores(name, schema.additionalProperties, value, context);
  const spelledOut = schema.anyOf?.find((form) => form.properties);
  const byName = scalar(name, schema, typeof value === "object" ? undefined : value, context);
  const bare = schema.anyOf?.some((form) => form.type === "integer");
  return spelledOut && !bare && !context.player
    ? either(byName, group(spelledOut, value, context), typeof value === "object")
    : byName;
}

/** Whether a value says more than an empty field would. @param {unknown} value @param {Schema} schema */
export const isSet = (value, schema) =>
  plain(value) !== "" &&
  value !== (schema.default ?? (schema["x-may-be-unset"] ? undefined : 0)) &&
  (value !== false || schema.default === true);

/**
 * The usual fields, with the rest in a fold that names those which hold a value.
 * @param {Schema} schema @param {unknown} value @param {FormContext} context
 * @param {{inView?: string[], without?: string}} [layout] further fields to keep in view, and one to leave out
 * @returns {Control<Fields>}
 */
export function group(schema, value, context, { inView = [], without } = {}) {
  const fields = Object.entries(schema.properties ?? {})
    .filter(([name, field]) => name !== without && !(context.player && (field["x-gm"] || field["x-secret"])))
    .map(([name, field]) => ({
      name,
      field,
      usual: field["x-usual"] || field.$ref || ["name", ...inView, ...(schema.required ?? [])].includes(name),
      ...control(label(name), field, fieldsOf(value)[name], context),
    }));
  fields.forEach(({ name, element }) => (element.dataset.field = name));
  const rest = fields.some((field) => field.usual) ? fields.filter((field) => !field.usual) : [];
  const summary = h("summary");
  const summarize = () => {
    const held = rest.filter(({ read, field }) => isSet(read(), field)).map(({ name }) => label(name));
    fill(summary, "More", held.length > 0 && h("b", {}, `: ${held.join(", ")}`));
  };
  summarize();
  const element = box(
    "fields",
    fields.filter((field) => !rest.includes(field)).map((field) => field.element),
    rest.length > 0 &&
      h(
        "details",
        { input: summarize },
        summary,
        box(
          "fields",
          rest.map((field) => field.element),
        ),
      ),
  );
  return {
    element,
    read: () =>
      Object.fromEntries(fields.map((field) => [field.name, field.read()]).filter(([, read]) => read !== undefined)),
  };
}

/** @param {string} name @param {Control<Fields>} inner @returns {Control} */
function titled(name, inner) {
  return {
    element: h("fieldset", {}, name && h("legend", {}, name), inner.element),
    read: () => (Object.keys(inner.read()).length > 0 ? inner.read() : undefined),
  };
}

/** The bare input for a number, a word or a flag. @param {Schema} schema @param {unknown} value @returns {Control & {element: HTMLInputElement | HTMLSelectElement}} */
export function input(schema, value) {
  if (schema.enum) {
    const words = schema.default === undefined ? ["", ...schema.enum] : schema.enum;
    const element = select(
      words.map((word) => [word, word.replaceAll("-", " ")]),
      String(value ?? schema.default ?? ""),
    );
    return { element, read: () => element.value || undefined };
  }
  if (schema.type === "boolean") {
    const element = h("input", { type: "checkbox", checked: Boolean(value ?? schema.default) });
    return { element, read: () => (element.checked === Boolean(schema.default) ? undefined : element.checked) };
  }
  const numeric = [schema, ...(schema.anyOf ?? [])].some((form) => form.type === "integer");
  const element = h("input", {
    type: "text",
    inputmode: schema.type === "integer" && (schema.minimum ?? -1) >= 0 && "numeric",
    value: String(value ?? ""),
    placeholder: String(schema.default ?? ""),
    autocomplete: "off",
  });
  const read = () => {
    const text = element.value.replace("−", "-").trim();
    return !numeric
      ? element.value.trim() || undefined
      : /^[+-]?\d+$/.test(text)
        ? Number(text)
        : element.value || undefined;
  };
  const check = () => {
    const unreadable = typeof read() === "string" && (schema.type === "integer" || element.value.trim() === "");
    validate(element, unreadable ? "Write a whole number, such as 3 or -2." : "");
  };
  element.addEventListener("input", check);
  queueMicrotask(() => element.validity.customError || check());
  return { element, read };
}

/** @param {string} name @param {Schema} schema @param {unknown} value @param {FormContext} context @returns {Control} */
function scalar(name, schema, value, context) {
  const { element, read } = input(schema, value);
  element.title = schema.description ?? "";
  if (schema.type === "boolean") return { element: beside(name, element), read };
  element.ariaLabel = name ? null : (schema.description ?? "Item");
  const field = labelled(name, element);
  if (schema["x-list"] || schema["x-suggest"]) {
    const names = field.appendChild(h("datalist", { id: `names-${++datalists}` }));
    element.setAttribute("list", names.id);
    element.ariaLabel ??= name;
    element.addEventListener(
      "focus",
      () =>
        void context.names(schema).then((all) =>
          fill(
            names,
            all.map((known) => h("option", { value: known })),
          ),
        ),
    );
  }
  return { element: field, read };
}

/** @param {Control} byName @param {Control} figures @param {boolean} spelledOut @returns {Control} */
function either(byName, figures, spelledOut) {
  const toggle = h("input", { type: "checkbox", checked: spelledOut });
  const show = () => {
    byName.element.hidden = toggle.checked;
    figures.element.hidden = !toggle.checked;
  };
  toggle.addEventListener("change", show);
  figures.element.classList.add("wide");
  show();
  return {
    element: box("either", byName.element, beside("Not in the list", toggle), figures.element),
    read: () => (toggle.checked ? figures : byName).read(),
  };
}

/** @template V, T @param {string} name @param {V[]} values @param {(value?: V) => Control<T>} item @returns {Control<T[] | undefined>} */
export function list(name, values, item) {
  /** @type {Set<Control<T>>} */
  const items = new Set();
  const more = h("button", { type: "button", class: "quiet", "aria-label": `Add to ${name}` }, "+ Add");
  const element = h("fieldset", {}, h("legend", {}, name), more);
  const add = (/** @type {Control<T>} */ one) => {
    const remove = h("button", { type: "button", class: "quiet", "aria-label": `Remove from ${name}` }, "✕");
    const row = h("div", { class: "item", "data-field": "" }, one.element, remove);
    remove.addEventListener("click", () => {
      items.delete(one);
      row.remove();
      more.focus();
      element.dispatchEvent(new Event("input", { bubbles: true }));
    });
    items.add(one);
    more.before(row);
    return row;
  };
  values.forEach((value) => add(item(value)));
  more.addEventListener("click", () => {
    /** @type {HTMLElement | null} */ (add(item()).querySelector("input, select"))?.focus();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const read = () => [...items].map((one) => one.read()).filter((value) => value !== undefined);
  return { element, read: () => (read().length > 0 ? read() : undefined) };
}

/** A number for each of some names. @param {string} name @param {Schema} schema @param {unknown} value @param {FormContext} context @returns {Control} */
function scores(name, schema, value, context) {
  const pairs = list(name, Object.entries(fieldsOf(value)), (pair) => {
    const key = scalar("", { description: `${name}: name`, "x-list": name.toLowerCase() }, pair?.[0], context);
    const score = scalar("", { ...schema, description: `${name}: score` }, pair?.[1], context);
    return { element: box("item", key.element, score.element), read: () => [key.read(), score.read()] };
  });
  pairs.element.addEventListener("input", () => checkPairs(pairs.element));
  return {
    element: pairs.element,
    read: () => pairs.read() && Object.fromEntries(pairs.read()?.filter(([key]) => key) ?? []),
  };
}

/** A row that is half filled, or repeats a name, would be lost or overwrite another. @param {HTMLElement} pairs */
function checkPairs(pairs) {
  const seen = new Set();
  for (const row of pairs.querySelectorAll(":scope > .item")) {
    const [key, score] = row.querySelectorAll("input");
    const name = key.value.trim().toLowerCase();
    row.setAttribute("data-field", key.value.trim());
    validate(key, seen.has(name) ? "This name is here twice." : !name && score.value ? "Give it a name." : "");
    if (score.value === "") validate(score, name ? "Give it a number." : "");
    if (name) seen.add(name);
  }
}
