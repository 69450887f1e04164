// The files as text, in Ace, with each fault on its line.
import { box, h, hint, labelled, select } from "../dom.js";
import { button, dialog } from "../feedback.js";
import { completer } from "./completion.js";
import { isOwn } from "./faults.js";
import { script, stylesheet } from "./libraries.js";
import { fillFromTemplate } from "./new-game.js";
import { OWN_FILE } from "./rules/blocks.js";

export const SCENARIO_FILE = "scenarios/tried.yaml";

/** @param {string} path */
export const isScenario = (path) => /(^|\/)scenarios\//.test(path);

/** @param {Bench} bench */
export const codeTab = (bench) =>
  filesTab(bench, false, "A rule needs no package or import line. Ctrl+Space completes a word.");

/** @param {Bench} bench */
export const scenariosTab = (bench) =>
  filesTab(
    bench,
    true,
    "A scenario is a request with its dice and what to expect. Each check runs them all. “Try a roll” can save one.",
  );

/** @param {Bench} bench @param {boolean} scenarios @param {string} advice */
async function filesTab(bench, scenarios, advice) {
  const { draft, place, signal } = bench;
  const paths = Object.keys(draft.parts.files)
    .filter((path) => isScenario(path) === scenarios)
    .sort();
  const faulty = paths.find((path) => draft.faults.some((fault) => isOwn(draft, fault, path)));
  const usual = scenarios ? (paths[0] ?? SCENARIO_FILE) : (paths.find((path) => path.endsWith(".drl")) ?? OWN_FILE);
  const path = place.file && isScenario(place.file) === scenarios ? place.file : (faulty ?? usual);
  const element = box("editor");
  const editor = await openEditor(element, draft, path, signal);
  const verdict = h("p", { class: "soft file-status" });

  function annotate() {
    /** @param {Fault[]} faults @param {string} type */
    const marks = (faults, type) =>
      faults
        .filter((fault) => isOwn(draft, fault, path))
        .map((fault) => ({ row: Math.max(0, fault.line - 1), text: `${fault.message} ${fault.hint}`, type }));
    const all = [...marks(draft.faults, "error"), ...marks(draft.warnings, scenarios ? "error" : "warning")];
    editor.session.setAnnotations(all);
    const passed = scenarios && draft.current && draft.faults.length === 0 && draft.parts.files[path];
    verdict.textContent = all[0]
      ? `Line ${all[0].row + 1}: ${all[0].text}`
      : passed
        ? "All scenarios in this file pass."
        : "";
    verdict.classList.toggle("field-problem", all[0]?.type === "error");
  }

  draft.addEventListener("checked", annotate, { signal });
  annotate();
  const { line = 1 } = place;
  editor.session.selection.on("changeCursor", () =>
    bench.remember({ file: path, line: editor.getCursorPosition().row + 1 }),
  );
  requestAnimationFrame(() => {
    editor.resize(true);
    editor.gotoLine(line, 0, false);
  });
  const open = (/** @type {string} */ file) =>
    bench.go({ tab: isScenario(file) ? "Scenarios" : "Code", file, line: 1 });
  const name = h("input", { type: "text", placeholder: scenarios ? "scenarios/moon.yaml" : "moon.drl" });
  const newFile = () =>
    dialog("A new file", labelled("Path", name), ["Open it", () => open(name.value.trim() || name.placeholder)]);
  const empty = !draft.table && Object.keys(draft.parts.files).length === 0;
  return [
    empty &&
      box(
        "row",
        hint("This game has no files yet."),
        button("Start from the template", () => fillFromTemplate(draft)),
      ),
    box(
      "item",
      labelled(
        "File",
        select(
          [...new Set([...paths, path])].map((one) => [one, one]),
          path,
          open,
        ),
      ),
      button("New file", newFile),
    ),
    element,
    verdict,
    hint(`${advice} A file that is emptied is deleted. Escape leaves the editor.`),
    path in draft.rows.unwritten &&
      hint("Rows that were changed in the grid come into this text once the server has them."),
    draft.table && h("a", { href: `#/workbench/${draft.book?.id}`, target: "_blank" }, "Read the game's own rules"),
  ];
}

/** @param {HTMLElement} element @param {Draft} draft @param {string} path @param {AbortSignal} signal */
async function openEditor(element, draft, path, signal) {
  await Promise.all([stylesheet("lib/ace.css"), script("lib/ace.js")]);
  ace.config.set("useStrictCSP", true);
  await Promise.all(["mode-drools", "mode-yaml", "ext-language_tools"].map((name) => script(`lib/${name}.js`)));
  const drl = path.endsWith(".drl");
  const editor = ace.edit(element, {
    // Before the mode, which would start one.
    useWorker: false,
    value: draft.parts.files[path] ?? "",
    mode: `ace/mode/${drl ? "drools" : /\.ya?ml$/.test(path) ? "yaml" : "text"}`,
    showPrintMargin: false,
    showFoldWidgets: false,

    enableKeyboardAccessibility: true,
    enableBasicAutocompletion: drl && [completer(draft)],
    enableLiveAutocompletion: drl && [completer(draft)],
  });
  element.querySelector("textarea")?.setAttribute("aria-label", "The file's text");
  let following = false;
  editor.session.on("change", () => following || draft.write(path, editor.getValue()));
  const follow = () => {
    if ((draft.parts.files[path] ?? "") === editor.getValue()) return;
    following = true;
    editor.session.setValue(draft.parts.files[path] ?? "");
    following = false;
  };
  draft.addEventListener("change", follow, { signal });
  return editor;
}
