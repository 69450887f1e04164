// Every save, with its diff and the way back to it.
import { box, fill, h, hint } from "../dom.js";
import { button, dialog, toast } from "../feedback.js";
import { isScenario } from "./code.js";
import { partsOf } from "./store.js";

/** @param {Bench} bench */
export async function versionsTab({ draft, go, signal }) {
  if (!draft.store.unlocked) {
    const unlock = () => draft.store.writer().then(() => go({}));
    return box("row", hint("Only the server's owner can read the versions."), button("Give the key", unlock));
  }
  const api = (await draft.store.writer()).at(`${draft.store.path}/versions`);
  const inForceNow = (await draft.store.inForce())?.rulesVersion;
  // Going back saves the same content again, so only the newest such version is the one in force.
  let found = false;
  draft.addEventListener("saved", () => go({}), { signal });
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
      const warning = hint(`Version ${id} takes the place of your unsaved changes.`);
      if (draft.dirty && !(await dialog("Discard the draft?", warning, ["Discard it and go back", () => {}]))) return;
      const old = partsOf((await read()).content ?? {});
      await draft.discard();
      // A game's versions do not hold its scenarios.
      const scenarios = Object.entries(draft.table ? {} : draft.parts.files).filter(([path]) => isScenario(path));
      draft.replace({ ...old, files: { ...old.files, ...Object.fromEntries(scenarios) } });
      toast(`Version ${id} is now the draft. Save to put it in force.`);
    };
    const inForce = !found && rulesVersion === inForceNow;
    found ||= inForce;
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
