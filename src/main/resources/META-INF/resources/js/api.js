// The only module that talks to the server.

import { inPlainWords } from "./words.js";

const RETRIES = 2;
/** How long a silent connection is waited for during play. */
export const PATIENCE_MS = 20_000;

/** Its message is for people, and so names no route, header or path of a field. */
export class Problem extends Error {
  /** @param {{status: number, detail: string, field?: string, faults?: Fault[]}} body */
  constructor(body) {
    super(inPlainWords(body.detail));
    this.status = body.status;
    this.field = body.field;
    this.faults = body.faults ?? [];
  }

  /** Whether the server may have done the work all the same. */
  get unanswered() {
    return this.status === 0 || this.status >= 502;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @returns {never} */
function unreachable() {
  throw new Problem({ status: 0, detail: "The server cannot be reached. Check the connection, and try again." });
}

/** The routes below one path, called with one key. */
export class Api {
  /** The idempotency keys of requests that got no answer. @type {Map<string, string>} */
  #unanswered = new Map();

  /** @param {string} base @param {string} [key] */
  constructor(base, key) {
    this.base = base;
    this.key = key;
  }

  /** @param {string} path */
  at(path) {
    return new Api(this.base + path, this.key);
  }

  /** @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers] @param {AbortSignal} [signal] */
  async fetch(method, path, body, headers = {}, signal) {
    const response = await fetch(this.base + path, {
      method,
      signal,
      headers: this.key ? { ...headers, Authorization: `Bearer ${this.key}` } : headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    }).catch(unreachable);
    if (response.ok) return response;
    throw new Problem(
      await response
        .json()
        .catch(() => ({ status: response.status, detail: `The server answered ${response.status}.` })),
    );
  }

  /** @template T @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<T>} */
  async send(method, path, body) {
    return (await this.fetch(method, path, body)).json();
  }

  /** @template T @param {string} path @param {AbortSignal} [patience] @returns {Promise<T>} */
  get(path, patience) {
    return this.fetch("GET", path, undefined, {}, patience).then((response) => response.json().catch(unreachable));
  }

  /** What is read so can be written back only if nobody else has meanwhile. @template T @param {string} path @returns {Promise<Opened<T>>} */
  async open(path) {
    const response = await this.fetch("GET", path);
    const headers = { "If-Match": response.headers.get("ETag") ?? "" };
    return {
      value: await response.json(),
      save: async (body) => (await this.fetch("PUT", path, body, headers)).json(),
    };
  }

  /** Tries again when the connection drops. The server counts it once, also if the user sends it again. @template T @param {string} path @param {unknown} body @returns {Promise<T>} */
  async once(path, body) {
    const request = JSON.stringify([path, body]);
    const key = this.#unanswered.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#unanswered.clear();
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await this.fetch(
          "POST",
          path,
          body,
          { "Idempotency-Key": key },
          AbortSignal.timeout(PATIENCE_MS),
        );
        return await response.json().catch(unreachable);
      } catch (error) {
        if (!(error instanceof Problem && error.unanswered)) throw error;
        if (attempt > RETRIES) {
          this.#unanswered.set(request, key);
          throw error;
        }
        await pause(500 * attempt);
      }
    }
  }
}

export const server = new Api("api");
