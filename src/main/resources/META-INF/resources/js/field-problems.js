// Shows what is wrong at the field that it is about. A form marks each of its fields with data-field.
import { Problem } from "./api.js";
import { h } from "./dom.js";

let notes = 0;

/** Marks the control, or clears its mark if the message is empty. @param {TextControl} control @param {string} message */
export function mark(control, message) {
  if (control.nextElementSibling?.id === control.getAttribute("aria-describedby")) control.nextElementSibling?.remove();
  control.ariaInvalid = message ? "true" : null;
  control.removeAttribute("aria-describedby");
  if (!message) return;
  const note = h("small", { class: "field-problem", id: `field-problem-${++notes}` }, message);
  control.setAttribute("aria-describedby", note.id);
  control.after(note);
}

/** For what the page itself can tell. It stops the form from being sent. @param {TextControl} control @param {string} message */
export function validate(control, message) {
  control.setCustomValidity(message);
  mark(control, message);
}

/** @param {Element} form  */
export const firstInvalid = (form) =>
  [.../** @type {NodeListOf<TextControl>} */ (form.querySelectorAll("input, textarea"))].find(
    (control) => control.validity.customError && !control.closest("[hidden]"),
  );

/** @param {Element} form */
export function requireValid(form) {
  const control = firstInvalid(form);
  if (!control) return;
  reveal(control);
  throw new Error(`Correct the marked field. ${control.validationMessage}`);
}

/** Marks the field that the server names, if the form has it, and tells whether it did. @param {Element} form @param {unknown} error */
export function markField(form, error) {
  if (!(error instanceof Problem) || !error.field) return false;
  const field = fieldAt(form, error.field.split(/[.[\]]+/).filter(Boolean));
  const control = [...field.querySelectorAll("input, select")].find((one) => !one.closest("[hidden]"));
  if (field === form || !(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return false;
  mark(control, error.message);
  field.addEventListener("input", () => control.validity.customError || mark(control, ""), { once: true });
  reveal(control);
  return true;
}

/** The innermost of the path's fields that is there. @param {Element} parent @param {string[]} path @returns {Element} */
function fieldAt(parent, [step, ...rest]) {
  const fields = [...parent.querySelectorAll("[data-field]")].filter(
    (field) => field.parentElement?.closest("[data-field]")?.contains(parent) ?? true,
  );
  const field = fields.find((one) => one.getAttribute("data-field") === step) ?? fields[Number(step)];
  return field ? fieldAt(field, rest) : parent;
}

/** @param {HTMLElement} control */
function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "center" });
}
