// Loads the files of a WebJar once, when the workbench first needs them.
import { h } from "../dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} path @param {HTMLElement} element */
function load(path, element) {
  if (!loading.has(path)) {
    loading.set(
      path,
      new Promise((resolve, reject) => {
        element.addEventListener("load", resolve);
        element.addEventListener("error", () => reject(new Error(`${path} did not load. Reload the page.`)));
        // First, so that the page's own styles win.
        document.head.prepend(element);
      }),
    );
  }
  return loading.get(path) ?? Promise.resolve();
}

/** @param {string} src */
export const script = (src) => load(src, h("script", { src }));

/** @param {string} href */
export const stylesheet = (href) => load(href, h("link", { rel: "stylesheet", href }));
