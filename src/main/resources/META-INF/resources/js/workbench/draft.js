// The one unsaved state that every tab, download and preview shows.
import { Problem } from "../api.js";
import { settled } from "../feedback.js";
import { same } from "../words.js";
import { differingFiles, keep, overlaid, recall } from "./kept-draft.js";
import { merge } from "./merge.js";
import { DraftRows } from "./rows/draft-rows.js";
import { partsOf } from "./store.js";

const RETRY_MS = 4000;

/** @param {Parts} one @param {Parts} other */
const alike = (one, other) =>
  differingFiles(one, other).length === 0 &&
  same(one.variants, other.variants) &&
  Object.keys({ ...one.options, ...other.options }).every((name) => same(one.options[name], other.options[name]));

/** Sends "change" on each edit, "replaced" when not the open tab made it, and "checked" when the server has looked. */
export class Draft extends EventTarget {
  /** Those of the last check. They stay until the next has ended. @type {Fault[]} */
  faults = [];
  /** @type {Fault[]} */
  warnings = [];
  /** Why the last check could not be made. @type {Error | undefined} */
  failure;
  /** Whether it would survive a reload. */
  kept = true;
  /** The parts that the last check was of. @type {Parts | undefined} */
  #checked;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #checkSoon = settled(400, () => this.check());

  /** @param {Store} store @param {Rules} saved @param {Rulebook | undefined} inForce @param {AbortSignal} signal */
  constructor(store, saved, inForce, signal) {
    super();
    const { base, parts, unwritten } = recall(store.name, partsOf(saved));
    this.store = store;
    this.signal = signal;
    this.table = store.table;
    this.editable = saved.editable ?? true;
    this.faults = saved.faults ?? [];
    /** The saved parts that the draft began from. */
    this.base = base;
    this.parts = parts;
    this.rows = new DraftRows(this, unwritten);
    this.inForce = inForce;
    /** The draft as it last passed the check, or else the rules in force. */
    this.book = inForce;
    addEventListener("storage", ({ key }) => key === store.name && void this.#followOtherTab(), { signal });
    this.#checkSoon();
  }

  get dirty() {
    return !alike(this.parts, this.base) || this.rows.waiting;
  }

  /** Whether the faults, the warnings and the book are those of the draft as it is now. */
  get current() {
    return this.#checked === this.parts && !this.rows.waiting;
  }

  /** @param {Partial<Parts>} changes */
  edit(changes) {
    this.parts = { ...this.parts, ...changes };
    const { base, parts, rows } = this;
    this.kept = keep(this.store.name, this.dirty ? { base, parts, unwritten: rows.unwritten } : undefined);
    this.dispatchEvent(new Event("change"));
    this.#checkSoon();
  }

  /** An empty text deletes the file. @param {string} path @param {string} text */
  write(path, text) {
    this.edit({ files: overlaid(this.parts.files, { [path]: text }) });
  }

  /** @param {string} path @param {string} text */
  append(path, text) {
    const old = this.parts.files[path]?.trimEnd();
    this.write(path, `${old ? old + (path.endsWith(".drl") ? "\n\n" : "\n") : ""}${text.trimEnd()}\n`);
  }

  /** Drops all edits. @param {Parts} parts */
  replace(parts) {
    this.rows.unwritten = {};
    this.edit(parts);
    this.dispatchEvent(new Event("replaced"));
  }

  async discard() {
    const saved = this.store.unlocked ? await this.store.open().catch(() => undefined) : undefined;
    this.replace((this.base = saved?.parts ?? this.base));
  }

  /** One thing at a time reads and rewrites the files. @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  check() {
    return this.inTurn(() => this.#check());
  }

  async #check() {
    if (this.current || this.signal.aborted) return;
    let { parts } = this;
    try {
      await this.rows.write();
      parts = this.parts;
      if (this.store.unlocked) {
        const { rulesVersion, warnings, open } = await this.store.check(parts);
        if (rulesVersion === this.inForce?.rulesVersion) this.book = this.inForce;
        else if (rulesVersion !== this.book?.rulesVersion) this.book = await open();
        [this.faults, this.warnings, this.#checked] = [[], warnings, parts];
      }
      this.failure = undefined;
    } catch (error) {
      const faults = error instanceof Problem ? error.faults : [];
      this.failure = faults.length > 0 ? undefined : /** @type {Error} */ (error);
      if (faults.length > 0) [this.faults, this.warnings, this.#checked] = [faults, [], parts];
      else if (error instanceof Problem && (error.unanswered || error.status === 429))
        setTimeout(this.#checkSoon, RETRY_MS);
    }
    this.dispatchEvent(new Event("checked"));
  }

  /** The draft as a rulebook. It may ask for the owner's key. @returns {Promise<Rulebook>} */
  compiled() {
    return this.inTurn(() => this.#compiled());
  }

  async #compiled() {
    if (this.inForce && !this.dirty && this.faults.length === 0) return this.inForce;
    await this.store.writer();
    await this.#check();
    if (this.failure) throw this.failure;
    if (this.faults.length > 0 || !this.book) throw new Error("Mend the faults first. They are listed below.");
    return this.book;
  }

  /** Takes in what others have saved meanwhile. Edits that are made during the save stay in the draft. */
  save() {
    return this.inTurn(async () => {
      const book = await this.#compiled();
      const mine = this.#checked ?? this.parts;
      const now = await this.store.open();
      let saved = mine;
      if (!alike(now.parts, this.base)) {
        const asking = { title: "Someone else has saved", other: "Theirs" };
        const merged = await merge(book, { base: this.base, mine, theirs: now.parts }, asking);
        if (!merged) return false;
        saved = merged;
        await this.rebase(book, mine, merged, now.parts);
      }
      await now.save(saved);
      this.base = saved;
      this.edit({});
      this.inForce = await this.store.inForce();
      this.dispatchEvent(new Event("saved"));
      return true;
    });
  }

  /** Moves the draft from one state to another, with any edits made since. @param {Rulebook} book @param {Parts} from @param {Parts} to */
  async rebase(book, from, to, base = this.base) {
    let [seen, moved] = [from, to];
    while (seen !== this.parts) {
      const mine = this.parts;
      [moved, seen] = [(await merge(book, { base: seen, mine, theirs: moved })) ?? mine, mine];
    }
    this.base = base;
    this.edit(moved);
    this.dispatchEvent(new Event("replaced"));
  }

  /** All tabs of a browser share the draft. When it is gone, the other tab has saved or discarded it. */
  async #followOtherTab() {
    const gone = localStorage.getItem(this.store.name) === null;
    if (gone && this.store.unlocked)
      [this.base, this.inForce] = await Promise.all([this.store.open().then((now) => now.parts), this.store.inForce()]);
    const { base, parts, unwritten } = recall(this.store.name, this.base);
    [this.base, this.parts, this.rows.unwritten] = [base, parts, unwritten];
    ["change", "replaced"].forEach((name) => this.dispatchEvent(new Event(name)));
    // The tab that made the changes writes its rows.
    if (!this.rows.waiting) this.#checkSoon();
  }
}
