// Buttons that do something, and how the page says what came of it.
import { box, fill, h, problem } from "./dom.js";
import { markField, requireValid } from "./field-problems.js";

const DOUBLE_TAP_MS = 450;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = document.querySelector("#toast");
  if (!element) return;
  fill(element, text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), 6000);
}

/** @param {unknown} error */
export function report(error) {
  const open = [...document.querySelectorAll("dialog[open] > .card")].at(-1);
  open?.querySelector(":scope > .problem")?.remove();
  if (!open) return toast(error instanceof Error ? error.message : String(error));
  if (!markField(open, error)) open.appendChild(problem(error)).scrollIntoView({ block: "nearest" });
}

/**
 * It ignores a press while its work runs and just after, so that a double tap counts once.
 * @param {string} label @param {() => unknown} work @param {Record<string, string>} attributes
 */
export function button(label, work, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => {
    if (element.ariaDisabled || event.detail > 1) return;
    element.ariaDisabled = "true";
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    void Promise.all([Promise.resolve().then(work).catch(report), pause]).then(() => (element.ariaDisabled = null));
  });
  return element;
}

/**
 * Stays open if the work fails. Resolves, once closed, to whether the work was done.
 * @param {string} title @param {Content} content @param {[label: string, work: () => unknown]} [confirm]
 * @returns {Promise<boolean>}
 */
export function dialog(title, content, confirm) {
  const done =
    confirm &&
    button(
      confirm[0],
      async () => {
        requireValid(element);
        await confirm[1]();
        element.close("done");
      },
      { class: "primary" },
    );
  const close = h("button", { type: "button", click: () => element.close() }, confirm ? "Cancel" : "Close");
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { "aria-label": title },
    box("card", h("h2", {}, title), content, box("row", done, close)),
  );
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    // In a longer form, Enter means that the field is done, and not the form.
    const fields = [...element.querySelectorAll("input")].filter((field) => field.checkVisibility());
    if (fields.filter((field) => field.type !== "checkbox").length <= 1) done?.click();
    else (fields[fields.indexOf(event.target) + 1] ?? done)?.focus();
  });
  document.body.appendChild(element).showModal();
  return new Promise((resolve) =>
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue === "done");
    }),
  );
}

/** @param {string} label @param {(file: File) => unknown} work */
export function fileButton(label, work) {
  const input = h("input", { type: "file", hidden: true, "aria-label": label });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file)
      Promise.resolve(work(file))
        .catch(report)
        .finally(() => (input.value = ""));
  });
  return [input, button(label, () => input.click())];
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Runs the work once the calls have paused, and never two at once. @param {number} milliseconds @param {() => Promise<unknown>} work */
export function settled(milliseconds, work) {
  let timer = 0;
  let running = Promise.resolve();
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(work).then(() => {}, report)), milliseconds);
  };
}
