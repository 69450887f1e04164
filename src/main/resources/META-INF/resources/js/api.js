// The only module that talks to the server.

const RETRIES = 4;

export class Problem extends Error {
  /** @param {{status: number, detail: string, faults?: Fault[]}} body */
  constructor(body) {
    super(body.detail);
    this.status = body.status;
    this.faults = body.faults ?? [];
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The routes below one path, called with one key. */
export class Api {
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
    }).catch(() => {
      throw new Problem({ status: 0, detail: "The server cannot be reached. Check the connection, and try again." });
    });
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

  /** @template T @param {string} path @returns {Promise<T>} */
  get(path) {
    return this.send("GET", path);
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

  /** Tries again when the connection drops; the server counts it once. @template T @param {string} path @param {unknown} body @returns {Promise<T>} */
  async once(path, body) {
    const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
    for (let attempt = 1; ; attempt++) {
      try {
        return await (await this.fetch("POST", path, body, headers)).json();
      } catch (error) {
        if (attempt > RETRIES || (error instanceof Problem && error.status > 0 && error.status < 502)) throw error;
        await pause(500 * attempt);
      }
    }
  }

  /**
   * Follows the log until the signal aborts, resuming where it broke off. EventSource cannot send a key as a header.
   * @param {string} after @param {(entry: Entry) => void} onEntry @param {(live: boolean) => void} onState @param {AbortSignal} signal
   */
  async follow(after, onEntry, onState, signal) {
    let last = after;
    while (!signal.aborted) {
      try {
        const response = await this.fetch("GET", "/events", undefined, { "Last-Event-ID": last }, signal);
        onState(true);
        for await (const line of linesOf(response)) {
          if (!line.startsWith("data: ")) continue;
          /** @type {Entry} */
          const entry = JSON.parse(line.slice("data: ".length));
          last = entry.id;
          onEntry(entry);
        }
      } catch (error) {
        if (error instanceof Problem && error.status === 401) throw error;
      }
      onState(false);
      await pause(1000);
    }
  }
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

export const server = new Api("api");
