// All that a table's screen knows. Every part of the screen is drawn from it.
import { PATIENCE_MS, Problem } from "../api.js";
import { keepSeat, tableApi } from "../keyring.js";
import { openRulebook } from "../rulebook.js";

const RETRY_MS = 2000;

/** A step that waits may show a player no question. @param {Ruling} ruling */
export const isDecided = ({ status }) => !status.startsWith("awaiting");

export class Session {
  /** The log as far as it has been read, newest first. @type {Entry[]} */
  entries = [];
  /** Where its older entries go on. @type {string | undefined} */
  older;
  /** The last ruling that concerns this screen. @type {{id: string, ruling: Ruling} | undefined} */
  result;
  /** Why the player's own action stopped waiting, if no ruling says. */
  notice = "";
  /** The request that this screen sent last. A player's log does not repeat it. @type {Entry["play"]} */
  sent;
  streaming = true;
  /** Why the table could not be read the last time. @type {unknown} */
  failure;
  draw = () => {};
  #reading = false;
  #due = false;
  #commands = 0;

  /** @param {import("../api.js").Api} api @param {Table} table @param {Rulebook} book @param {Log} log @param {AbortSignal} leaving */
  constructor(api, table, book, log, leaving) {
    this.api = api;
    this.table = table;
    this.book = book;
    this.leaving = leaving;
    this.gm = table.you === "gm";
    this.entries = log.entries;
    this.older = log.next;
  }

  /** @param {string} id @param {string} you @param {AbortSignal} leaving */
  static async open(id, you, leaving) {
    const api = tableApi(id, you);
    const [table, book, log] = await Promise.all([
      api.get(""),
      openRulebook(api.at("/rules")),
      api.get("/log?order=newest&limit=30"),
    ]);
    keepSeat(table, api.key ?? "");
    return new Session(api, table, book, log, leaving);
  }

  get shutOut() {
    return this.failure instanceof Problem && this.failure.status === 401;
  }

  /** @param {string | undefined} id */
  character = (id) => this.table.characters.find((character) => character.id === id);

  /** @returns {import("../ruling.js").Sources} */
  get sources() {
    const rulebook = `#/table-rulebook/${this.table.id}/${this.table.you}`;
    return { system: this.book.id, table: this.api, rulebook, nameOf: (id) => this.character(id)?.name };
  }

  /** Reads the table again: one reading at a time, and another after it if more has happened. */
  refresh = async () => {
    this.#due = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#due && !this.leaving.aborted && !this.shutOut) {
      this.#due = false;
      this.failure = await this.#read().catch((error) => error);
      this.draw();
    }
    this.#reading = false;
    if (this.failure && !this.shutOut && !this.leaving.aborted && this.streaming) setTimeout(this.refresh, RETRY_MS);
  };

  async #read() {
    const commands = this.#commands;
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const after = this.entries[0] ? `?after=${this.entries[0].id}` : "";
    /** @type {Table} */
    const table = await this.api.get("", patience);
    // After the table, so that it has the ruling of all that no longer waits.
    /** @type {Log} */
    const log = await this.api.get(`/log${after}`, patience);
    if (table.rulesVersion !== this.book.rulesVersion) this.book = await openRulebook(this.api.at("/rules"));
    this.#due ||= log.next !== undefined;
    // An answer that came meanwhile is newer than this reading.
    if (commands !== this.#commands) return;
    if (table.name !== this.table.name) keepSeat(table, this.api.key ?? "");
    const waits = () => this.table.waiting.some(({ play }) => play?.actor === table.you);
    const [waited, shown] = [waits(), this.result];
    this.table = table;
    log.entries.forEach((entry) => this.#add(entry));
    if (waits() || this.result !== shown) this.notice = "";
    else if (waited) this.notice = "The GM has cancelled your action, or ruled on it in private.";
  }

  /** @param {Entry} entry */
  #add(entry) {
    const { id, kind, about, play, ruling } = entry;
    this.entries = [
      entry,
      ...this.entries.map((old) => (kind === "undo" && old.id === about ? { ...old, undone: true } : old)),
    ];
    const { you } = this.table;
    const { others = [], changes = [], began = [], openChoices = [] } = ruling ?? {};
    const concerns = this.gm
      ? openChoices.length > 0
      : play?.actor === you ||
        others.some((other) => other.character === you && other.outcome) ||
        [...changes, ...began].some(({ on }) => on === this.character(you)?.name);
    if (kind === "undo" && about === this.result?.id) this.result = undefined;
    else if (ruling && isDecided(ruling) && concerns && id !== this.result?.id) this.result = { id, ruling };
  }

  dismiss = () => {
    this.result = undefined;
    this.notice = "";
    this.draw();
  };

  async readOlder() {
    /** @type {Log} */
    const page = await this.api.get(`/log?order=newest&limit=50&after=${this.older}`);
    this.entries = [...this.entries, ...page.entries];
    this.older = page.next;
    this.draw();
  }

  /** Takes an action, or answers one that waits. @param {string} path @param {unknown} body @param {string} [answered] the id of the waiting entry */
  async play(path, body, answered) {
    /** @type {Ruling} */
    const ruling = await this.api.once(path, body).catch((error) => {
      void this.refresh();
      throw error;
    });
    const id = ruling.entry ?? "";
    this.#commands++;
    this.table.waiting = this.table.waiting.flatMap((entry) =>
      entry.id !== answered ? [entry] : !isDecided(ruling) ? [{ ...entry, id, ruling, error: ruling.error }] : [],
    );
    this.result = isDecided(ruling) ? { id, ruling } : undefined;
    this.notice = "";
    this.draw();
    void this.refresh();
    return ruling;
  }
}
