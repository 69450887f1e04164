// Importing a file or pasted text into a chart or a list, with a preview of what it changes.
import { Problem } from "../../api.js";
import { beside, box, fill, h, hint, labelled, problem, select } from "../../dom.js";
import { dialog, fileButton, settled } from "../../feedback.js";
import { label } from "../../words.js";

const MOST_NOTES = 20;

/** @param {Fault} fault */
const inWords = ({ file, line, message, hint: advice }) =>
  `${line > 0 ? `${file} ${/, (row|result)$/.test(file) ? "" : "at line "}${line}: ` : ""}${message} ${advice ?? ""}`;

/** Gives the import once it is accepted.  @param {Rulebook} book @param {string} path @param {File} [dropped] */
export async function importDialog(book, path, dropped) {
  /** @type {File | undefined} */
  let file = dropped;
  /** @type {Import | undefined} */
  let read;
  let sheet = "";
  /** @type {Map<string, string>} */
  const matches = new Map();
  const [choices, result] = [box("fields"), h("div", { class: "stack", "aria-live": "polite" })];
  const replace = h("input", { type: "checkbox", change: () => changed() });
  const pasted = h("textarea", { rows: 5, input: () => take(new File([pasted.value], "the pasted text")) });
  const refresh = settled(250, preview);

  function changed() {
    read = undefined;
    refresh();
  }

  /** @param {File} given */
  function take(given) {
    [file, sheet] = [given, ""];
    matches.clear();
    changed();
  }

  async function preview() {
    if (!file) return;
    const asked = JSON.stringify([sheet, [...matches], replace.checked]);
    const sent = file;
    const query = new URLSearchParams([
      ...Object.entries({ path, name: file.name.slice(-200), sheet, replace: String(replace.checked) }),
      ...[...matches].map((match) => ["column", match.join("=")]),
    ]);
    try {
      showChoices(await book.api.send("POST", `/import?${query}&choices=true`, sent));
      /** @type {Import} */
      const answer = await book.api.send("POST", `/import?${query}`, sent);
      if (sent === file && asked === JSON.stringify([sheet, [...matches], replace.checked])) read = answer;
      fill(
        result,
        h("p", { class: "summary" }, answer.summary),
        answer.warnings?.slice(0, MOST_NOTES).map((note) => hint(inWords(note))),
      );
    } catch (error) {
      fill(
        result,
        error instanceof Problem && error.faults.length > 0
          ? error.faults.map((fault) => problem(inWords(fault)))
          : problem(error),
      );
    }
  }

  /** @param {Import} offered */
  function showChoices({ sheets = [], sheet: chosen, headings = {}, fields = [] }) {
    /** @type {[string, string][]} */
    const targets = [
      ["", "Keep it as it is"],
      ["-", "Leave it out"],
      ...fields.map((field) => /** @type {[string, string]} */ ([field, label(field)])),
    ];
    const pickSheet = (/** @type {string} */ name) => {
      sheet = name;
      changed();
    };
    const match = (/** @type {string} */ heading) => (/** @type {string} */ field) => {
      if (field) matches.set(heading, field);
      else matches.delete(heading);
      changed();
    };
    fill(
      choices,
      sheets.length > 0 &&
        labelled(
          "Sheet",
          select(
            sheets.map((name) => [name, name]),
            chosen,
            pickSheet,
          ),
        ),
      Object.entries(headings).map(([heading, field]) =>
        labelled(`Your column “${heading}”`, select(targets, field, match(heading))),
      ),
    );
  }

  refresh();
  const accepted = await dialog(
    "Import",
    [
      box(
        "row",
        fileButton("Choose a file", take),
        hint("A workbook, CSV, Markdown, or a table from Foundry, Roll20 or Datasworn."),
      ),
      labelled("Or paste a table", pasted),
      beside("Remove the rows that it lacks", replace),
      choices,
      result,
    ],
    [
      "Take it into the draft",
      () => {
        if (!read) throw new Error("Nothing has been read yet. Choose a file, or paste a table.");
      },
    ],
  );
  return accepted ? read : undefined;
}
