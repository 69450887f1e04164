// House rules as one file for another table, and as the list that players read.
import { box, fill, h, hint } from "../dom.js";
import { button, download, fileButton, toast } from "../feedback.js";
import { differencesOf, differencesView } from "../reading.js";
import { merge } from "./merge.js";
import { partsOf } from "./store.js";

/** @param {File} file @returns {Promise<Parts>} */
async function read(file) {
  const refusal = new Error(`${file.name} holds no house rules. Choose a file that “Download” made at a table.`);
  const content = await file
    .text()
    .then(JSON.parse)
    .catch(() => Promise.reject(refusal));
  const parts = Object.keys(content ?? {});
  if (parts.length === 0 || parts.some((part) => !["files", "options", "variants"].includes(part))) throw refusal;
  return partsOf(content);
}

/** @param {Bench} bench @param {Rulebook} book */
export function shareTab({ draft, signal }, book) {
  const list = box("stack");
  const showList = async () => {
    if (draft.faults.length > 0) return fill(list, hint("The list shows once the faults are mended."));
    const differences = await differencesOf(draft.book ?? book);
    fill(list, differences.length > 0 ? differencesView(differences) : "Nothing differs from the book.");
  };
  const follow = () => void showList().catch((error) => fill(list, hint(error.message)));
  const save = () =>
    draft.inTurn(async () => {
      await draft.rows.write();
      download(
        `house-rules-${book.id}.json`,
        new Blob([JSON.stringify(draft.parts, null, 2)], { type: "application/json" }),
      );
    });
  const add = async (/** @type {File} */ file) => {
    const theirs = await read(file);
    await draft.inTurn(async () => {
      await draft.rows.write();
      const mine = draft.parts;
      const merged = await merge(
        book,
        { base: partsOf({}), mine, theirs },
        { title: "Both have a rule for this", other: "The file's" },
      );
      if (!merged) return;
      await draft.rebase(book, mine, merged);
      toast("They are added to the draft. Save to put them in force.");
    });
  };
  draft.addEventListener("checked", follow, { signal });
  follow();
  return [
    h("h2", {}, "For another table"),
    hint("The file holds the whole draft, secrets included. Adding one keeps the rules that are here."),
    box("row", button("Download", save), fileButton("Add from a file", add)),
    h("h2", {}, "What the players read"),
    hint("Their rulebook starts with this list, once the draft is saved."),
    list,
  ];
}
