// Where a draft comes from and is saved to: a table's house rules, or one of the server's own rule folders.
import { Api, Problem, server } from "../api.js";
import { hasOwnerKey, ownerApi } from "../keyring.js";
import { openRulebook } from "../rulebook.js";

/** The routes of a rulebook, answered from a checked draft. A server that has forgotten the draft is sent it again. */
class DraftApi extends Api {
  /** @param {Api} rules @param {string} version @param {() => Promise<unknown>} resend */
  constructor(rules, version, resend) {
    super(rules.base, rules.key);
    this.version = version;
    this.resend = resend;
  }

  /** @type {Api["fetch"]} */
  fetch(method, path, ...rest) {
    const send = () => super.fetch(method, `${path}${path.includes("?") ? "&" : "?"}draft=${this.version}`, ...rest);
    return send().catch((error) =>
      error instanceof Problem && error.status === 409 ? this.resend().then(send) : Promise.reject(error),
    );
  }
}

/** @param {Partial<Rules>} rules @returns {Parts} */
export const partsOf = ({ files = {}, options = {}, variants = [] }) => ({ files, options, variants });

export class Store {
  /** @param {string} system @param {Api} [table] the routes of the table whose house rules these are */
  constructor(system, table) {
    this.system = system;
    this.table = table;
    this.path = table ? "/house-rules" : `/folders/${system}`;
    this.name = (table ?? server).base + this.path;
  }

  /** Whether rules can be compiled without asking for a key. */
  get unlocked() {
    return Boolean(this.table) || hasOwnerKey();
  }

  /** The routes with the key that may change the rules. */
  async writer() {
    return this.table ?? (await ownerApi());
  }

  /** The routes of the rules in force. */
  get rules() {
    return this.table ? this.table.at("/rules") : server.at(`/systems/${this.system}`);
  }

  get #address() {
    return `${this.path}?${this.table ? "" : "scenarios=true"}`;
  }

  /** @param {Parts} parts */
  #bodyOf(parts) {
    return this.table ? parts : { files: parts.files };
  }

  /** A game whose files have never worked has none. */
  inForce() {
    return openRulebook(this.rules).catch((error) =>
      error instanceof Problem && error.faults.length > 0 ? undefined : Promise.reject(error),
    );
  }

  /** @param {Parts} parts */
  async check(parts) {
    const writer = await this.writer();
    /** @returns {Promise<Rules>} */
    const send = () => writer.send("PUT", `${this.#address}&dryRun=true`, this.#bodyOf(parts));
    const { rulesVersion, warnings = [] } = await send();
    return { rulesVersion, warnings, open: () => openRulebook(new DraftApi(this.rules, rulesVersion, send)) };
  }

  /** What is saved now, and the way to save over just that. */
  async open() {
    /** @type {Opened<Rules>} */
    const now = await (await this.writer()).open(this.#address);
    return { parts: partsOf(now.value), save: (/** @type {Parts} */ parts) => now.save(this.#bodyOf(parts)) };
  }
}
