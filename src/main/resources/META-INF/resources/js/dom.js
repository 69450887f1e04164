// Builds elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} attributes
 * @param {Content[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Content[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
}

/** @param {Content} content @returns {(Node | string)[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  return content instanceof Node
    ? [content]
    : content === undefined || content === false || content === ""
      ? []
      : [String(content)];
}

/** @param {string} kind the CSS classes @param {Content[]} children */
export const box = (kind, ...children) => h("div", { class: kind }, ...children);

/** @param {string} text */
export const hint = (text) => h("p", { class: "soft" }, text);

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} label @param {HTMLElement} checkbox */
export const beside = (label, checkbox) => h("label", { class: "switch" }, checkbox, label);

/** @param {unknown} error */
export const problem = (error) =>
  h("p", { class: "problem", role: "alert" }, error instanceof Error ? error.message : String(error));

/** Its content is built when it is first opened. @param {string} label @param {() => Content} content */
export function fold(label, content) {
  const details = h("details", {}, h("summary", {}, label));
  details.addEventListener("toggle", () => details.append(box("stack", content())), { once: true });
  return details;
}

/** @param {[value: string, label: string][]} options @param {string | undefined} chosen @param {(value: string) => void} [onChange] */
export function select(options, chosen, onChange) {
  const element = h(
    "select",
    {},
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/** Buttons of which one is pressed. @param {[value: string, label: string][]} options @param {string} chosen @param {(value: string) => void} onChange */
export function tabs(options, chosen, onChange) {
  const buttons = options.map(([value, label]) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": String(value === chosen),
        click: (event) => {
          buttons.forEach((other) => other.setAttribute("aria-pressed", String(other === event.currentTarget)));
          onChange(value);
        },
      },
      label,
    ),
  );
  return box("row", buttons);
}

/** @type {WeakMap<Element, Map<string, HTMLElement>>} */
const drawn = new WeakMap();

/**
 * Shows the parts in order. Each names the state that it is drawn from, and is drawn again only when that differs, so
 * what is being typed in the others stays.
 * @param {HTMLElement} container @param {(Part | false | undefined)[]} parts
 */
export function redraw(container, parts) {
  const focused = document.activeElement;
  const before = drawn.get(container);
  /** @type {Map<string, HTMLElement>} */
  const now = new Map();
  for (const [state, draw] of parts.filter((part) => !!part)) {
    const key = JSON.stringify(state);
    now.set(key, before?.get(key) ?? draw());
  }
  drawn.set(container, now);
  const kept = new Set(now.values());
  before?.forEach((element) => kept.has(element) || element.remove());
  let next = container.firstElementChild;
  for (const element of kept) {
    if (element === next) next = next.nextElementSibling;
    else container.insertBefore(element, next);
  }
  keepFocus(container, focused, -1);
}

/** Replaces all that is in an element, and keeps the focus on the control that takes the focused one's place. @param {HTMLElement} container @param {Content[]} children */
export function refill(container, ...children) {
  const focused = document.activeElement;
  const position = focused ? namesakes(container, focused).indexOf(focused) : -1;
  fill(container, ...children);
  if (position >= 0) keepFocus(container, focused, position);
}

/** @param {Element} container @param {Element} control */
function namesakes(container, control) {
  const nameOf = (/** @type {Element} */ one) =>
    one.getAttribute("name") ?? one.ariaLabel ?? (one.closest("label")?.firstChild ?? one).textContent;
  return [...container.querySelectorAll(control.tagName)].filter((one) => nameOf(one) === nameOf(control));
}

/** @param {Element} container @param {Element | null} focused @param {number} position among those of its name */
function keepFocus(container, focused, position) {
  if (!focused || focused.isConnected) return;
  const again = namesakes(container, focused)[Math.max(position, 0)];
  if (!(again instanceof HTMLElement)) return;
  again.focus({ preventScroll: true });
  if (isTyped(focused) && isTyped(again)) again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

/** @param {Element} control @returns {control is HTMLInputElement | HTMLTextAreaElement} */
const isTyped = (control) => "selectionStart" in control && control.selectionStart !== null;

/** A button that is pressed or not. @param {Content} content @param {boolean} pressed @param {() => void} click */
export const toggle = (content, pressed, click) =>
  h("button", { type: "button", "aria-pressed": String(pressed), click }, content);
