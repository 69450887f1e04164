// Unsaved changes to a table's house rules, or to one of the server's own rule folders.
import { Problem } from "../api.js";
import { hint } from "../dom.js";
import { dialog } from "../feedback.js";
import { ownerApi, readFolder } from "../keyring.js";

/** @typedef {{files: Record<string, string>, options: Fields, variants: string[]}} Parts */

/** @param {Rules} rules @returns {Parts} */
const partsOf = ({ files = {}, options = {}, variants = [] }) => structuredClone({ files, options, variants });

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Sends "change" when it is edited, and "checked" when the server has looked at it. */
export class Draft extends EventTarget {
  /** @type {Fault[]} */
  faults = [];
  /** @type {Fault[]} */
  warnings = [];
  /** The rows of the grids that have been opened, by path. @type {Map<string, Rows>} */
  grids = new Map();
  /** The options as they were last set on the page. @type {Fields} */
  shownOptions = {};
  /** What must finish before the draft is whole. @type {Promise<unknown>} */
  pending = Promise.resolve();

  /** @param {import("../api.js").Api | undefined} table @param {string} path @param {Rules} rules */
  constructor(table, path, rules) {
    super();
    this.table = table;
    this.path = path;
    this.editable = rules.editable ?? true;
    this.saved = partsOf(rules);
    this.parts = partsOf(rules);
  }

  /** The routes with the key that may change it. */
  async writer() {
    return this.table ?? (await ownerApi());
  }

  /** @param {Partial<Parts>} changes */
  edit(changes) {
    this.parts = { ...this.parts, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /** An empty text deletes the file. @param {string} path @param {string} text */
  write(path, text) {
    this.edit({
      files: Object.fromEntries(
        Object.entries({ ...this.parts.files, [path]: text }).filter(([, held]) => held !== ""),
      ),
    });
  }

  get dirty() {
    return !same(this.parts, this.saved);
  }

  /** As the routes that compare two sets of rules take it. */
  get changes() {
    return this.table ? this.parts : { systemFiles: this.parts.files };
  }

  get body() {
    return this.table ? this.parts : { files: this.parts.files };
  }

  async check() {
    try {
      /** @type {Rules} */
      const verdict = await (await this.writer()).send("PUT", `${this.path}?dryRun=true`, this.body);
      this.found([], verdict.warnings);
    } catch (error) {
      if (!(error instanceof Problem) || error.faults.length === 0) throw error;
      this.found(error.faults);
    }
  }

  /** @param {Fault[]} faults @param {Fault[]} warnings */
  found(faults, warnings = []) {
    Object.assign(this, { faults, warnings });
    this.dispatchEvent(new Event("checked"));
  }

  /** Keeps what someone else has saved meanwhile, and asks before replacing anything that both changed. */
  async save() {
    await this.pending;
    /** @type {Opened<Rules>} */
    const now = await (await this.writer()).open(this.path);
    const theirs = partsOf(now.value);
    /** @type {string[]} */
    const clashes = [];
    /** @template T @param {Record<string, T>} base @param {Record<string, T>} mine @param {Record<string, T>} other */
    const merge = (base, mine, other) =>
      Object.fromEntries(
        Object.keys({ ...other, ...mine }).flatMap((name) => {
          const changed = !same(mine[name], base[name]);
          if (changed && !same(other[name], base[name]) && !same(other[name], mine[name])) clashes.push(name);
          const kept = changed ? mine[name] : other[name];
          return kept === undefined ? [] : [/** @type {[string, T]} */ ([name, kept])];
        }),
      );
    const { saved, parts } = this;
    const files = merge(saved.files, parts.files, theirs.files);
    const options = merge(saved.options, parts.options, theirs.options);
    const { variants } = merge(
      { variants: saved.variants },
      { variants: parts.variants },
      { variants: theirs.variants },
    );
    const warning = hint(
      `Since you opened this, someone has changed ${clashes.join(", ")}. Their version stays under Versions if you replace it.`,
    );
    if (clashes.length > 0 && !(await dialog("Someone else has saved", warning, ["Replace theirs", () => {}])))
      return false;
    await now.save(this.table ? { files, options, variants } : { files });
    return true;
  }
}

/** @param {import("../api.js").Api | undefined} table @param {string} system */
export async function openDraft(table, system) {
  const path = table ? "/house-rules" : `/folders/${system}`;
  return new Draft(table, path, await (table ? table.get(path) : readFolder(system)));
}
