// Every save, with its diff and the way back to it.
import { box, fill, h, hint } from "../dom.js";
import { button, toast } from "../feedback.js";

/** @param {Rulebook} book @param {Draft} draft */
export async function versionsTab(book, draft) {
  const api = (await draft.writer()).at(`${draft.path}/versions`);
  const list = h("ol", { class: "log" });
  const older = button("Older versions", () => more(older.value));

  /** @param {string} [after] */
  async function more(after) {
    /** @type {{entries: Version[], next?: string}} */
    const { entries, next = "" } = await api.get(`?order=newest&limit=20${after ? `&after=${after}` : ""}`);
    list.append(...entries.map(line));
    Object.assign(older, { value: next, hidden: !next });
  }

  /** @param {Version} version */
  function line({ id, at, rulesVersion }) {
    const changes = box("stack");
    /** @returns {Promise<Version>} */
    const read = () => api.get(`/${id}`);
    const showDiff = async () => {
      const { diff } = await read();
      const kind = (/** @type {string} */ text) => (text.startsWith("+") ? "added" : text.startsWith("-") && "removed");
      fill(
        changes,
        diff
          ? h(
              "pre",
              { tabindex: 0 },
              diff.split("\n").map((text) => h("span", { class: kind(text) }, text)),
            )
          : hint("Nothing here differs from the version before."),
      );
    };
    const goBack = async () => {
      draft.grids.clear();
      draft.shownOptions = {};
      draft.edit((await read()).content ?? {});
      toast(`Version ${id} is now the draft. Save to put it in force.`);
    };
    const inForce = rulesVersion === book.rulesVersion;
    return h(
      "li",
      {},
      box(
        "row apart",
        h("span", {}, `Version ${id} `, h("small", {}, new Date(at).toLocaleString(), inForce && " · in force")),
        box(
          "",
          button("Show changes", showDiff, { class: "quiet", "aria-label": `Show changes of version ${id}` }),
          !inForce && button("Go back to this", goBack, { class: "quiet", "aria-label": `Go back to version ${id}` }),
        ),
      ),
      changes,
    );
  }

  await more();
  return [list, older];
}
