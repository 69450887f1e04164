// The charts and lists of a draft, as rows. A change waits here until the server has written it into the file.
import { Problem } from "../../api.js";
import { ownerApi } from "../../keyring.js";
import { same } from "../../words.js";

/** @param {string[]} keys @param {Row} row */
export const keyOf = (keys, row) => keys.map((column) => (row[column] ?? "").trim().toLowerCase()).join("\n");

export class DraftRows {
  /** @type {Map<string, {variants: string[], book?: Rulebook, grid: DraftGrid}>} */
  #read = new Map();

  /** @param {Draft} draft @param {Record<string, RowEdit>} unwritten by path */
  constructor(draft, unwritten) {
    this.draft = draft;
    this.unwritten = unwritten;
  }

  get waiting() {
    return Object.keys(this.unwritten).length > 0;
  }

  /** The file that a chart or a list has in the draft, or would have. @param {string} sheet such as charts/omens */
  pathOf(sheet) {
    const [folder, name] = sheet.split("/");
    const fits = (/** @type {string} */ path) =>
      path.startsWith(`${folder}/`) && path.replace(/\.[ct]sv$/i, "").endsWith(`/${name}`);
    return Object.keys(this.draft.parts.files).find(fits) ?? `${sheet}.csv`;
  }

  /** The grid of the file as it was last read or written. @param {string} path */
  lastRead(path) {
    return this.#read.get(path)?.grid;
  }

  /** @param {string} path @param {RowEdit & {over?: string}} [edit] */
  async #ask(path, edit) {
    const { parts, book, table, store } = this.draft;
    const body = { path, file: parts.files[path] ?? "", variants: table && parts.variants, ...edit };
    /** @type {DraftGrid} */
    const grid = await (book?.api ?? store.rules).send("POST", "/grid", body).catch(async (error) => {
      if (table || !(error instanceof Problem) || error.status !== 401) throw error;
      await ownerApi();
      return store.rules.send("POST", "/grid", body);
    });
    this.#read.set(path, { variants: parts.variants, book, grid });
    return grid;
  }

  /** With the changes that still wait. @param {string} path @returns {Promise<DraftGrid>} */
  async grid(path) {
    // Other rules may declare other columns. Offline, the old ones will do.
    if (this.#read.has(path) && this.#read.get(path)?.book !== this.draft.book) await this.#ask(path).catch(() => {});
    for (;;) {
      const { files, variants } = this.draft.parts;
      const read = this.#read.get(path);
      if (read && read.grid.file === (files[path] ?? "") && same(read.variants, variants)) {
        const { changes = [], die = read.grid.die } = this.unwritten[path] ?? {};
        return { ...read.grid, die, rows: applied(read.grid, changes) };
      }
      await this.#ask(path);
    }
  }

  /** @param {string} path @param {RowEdit} edit */
  change(path, edit) {
    const old = this.unwritten[path] ?? {};
    this.unwritten[path] = { ...old, ...edit, changes: [...(old.changes ?? []), ...(edit.changes ?? [])] };
    this.draft.edit({});
  }

  /** Lays a file of edits over a chart or a list. @param {string} path @param {string} over */
  async layOver(path, over) {
    this.draft.write(path, (await this.#ask(path, { over })).file);
  }

  async write() {
    for (let next; (next = Object.entries(this.unwritten)[0]);) {
      const [path, sent] = next;
      const before = this.draft.parts.files[path];
      const { file } = await this.#ask(path, sent);
      const now = this.unwritten[path];
      if (!now || before !== this.draft.parts.files[path]) continue;
      if (now === sent) delete this.unwritten[path];
      else this.unwritten[path] = { ...now, changes: now.changes?.slice(sent.changes?.length) };
      this.draft.write(path, file);
    }
  }
}

/** @param {DraftGrid} grid @param {RowChange[]} changes */
function applied({ rows, keys }, changes) {
  let all = rows.map((row) => ({ ...row }));
  for (const { key, cells } of changes) {
    const row = key && all.find((one) => keyOf(keys, one) === keyOf(keys, key));
    if (!cells) all = all.filter((one) => one !== row);
    else if (key) Object.assign(row ?? {}, cells);
    else all.push({ ...cells });
  }
  return all;
}
