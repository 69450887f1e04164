// The files as text, in Ace, with each fault on its line.
import { box, fill, h, hint, labelled, select } from "../dom.js";
import { button, dialog } from "../feedback.js";
import { script, stylesheet } from "./libraries.js";

const FIRST_FILE = "house.drl";

/** @param {Rulebook} book @param {Draft} draft */
export async function codeTab(book, draft) {
  await Promise.all([stylesheet("lib/ace.css"), script("lib/ace.js").then(() => script("lib/mode-drools.js"))]);
  ace.config.set("useStrictCSP", true);
  const element = box("editor");
  const editor = ace.edit(element, {
    showPrintMargin: false,
    showFoldWidgets: false,
    useWorker: false,
    enableKeyboardAccessibility: true,
  });
  element.querySelector("textarea")?.setAttribute("aria-label", "The file's text");
  const picker = box("");
  let current = "";

  /** @param {string} path */
  function open(path) {
    current = path;
    editor.setSession(new ace.EditSession(draft.parts.files[path] ?? ""));
    editor.session.setUndoManager(new ace.UndoManager());
    editor.session.setMode(path.endsWith(".drl") ? "ace/mode/drools" : "ace/mode/text");
    editor.session.on("change", () => {
      draft.grids.delete(path.replace(/\.csv$/, ""));
      draft.write(path, editor.getValue());
    });
    annotate();
  }

  /** @param {string} path */
  function list(path) {
    fill(
      picker,
      labelled(
        "File",
        select(
          [...new Set([...Object.keys(draft.parts.files), path])].sort().map((name) => [name, name]),
          path,
          open,
        ),
      ),
    );
    open(path);
  }

  function annotate() {
    /** @param {Fault[]} faults @param {string} type */
    const marks = (faults, type) =>
      faults
        .filter((fault) => fault.file.endsWith(`/${current}`))
        .map((fault) => ({ row: Math.max(0, fault.line - 1), text: `${fault.message} ${fault.hint}`, type }));
    editor.session.setAnnotations([...marks(draft.faults, "error"), ...marks(draft.warnings, "warning")]);
  }

  const name = h("input", { type: "text", placeholder: "moon.drl" });
  draft.addEventListener("checked", annotate);
  list(Object.keys(draft.parts.files).find((path) => path.endsWith(".drl")) ?? FIRST_FILE);
  return [
    box(
      "item",
      picker,
      button("New file", () =>
        dialog("A new file", labelled("Path", name), ["Open it", () => list(name.value || name.placeholder)]),
      ),
    ),
    element,
    hint("A rule needs no package or import line. A file that is emptied is deleted. Escape leaves the editor."),
    draft.table && h("a", { href: `#/workbench/${book.id}`, target: "_blank" }, "Read the game's own rules"),
  ];
}
