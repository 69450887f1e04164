// Tells a table's screen when to read the table again.
import { PATIENCE_MS, pause } from "../api.js";

const POLL_MS = 1500;
const KEEP_ALIVE = /^[:\n]*$/;

/**
 * A browser opens only six connections to a server. So the tab that was used last holds the one stream, and the others poll.
 * @param {import("../api.js").Api} api @param {() => void} onChange @param {(live: boolean) => void} onState @param {AbortSignal} leaving
 */
export function watch(api, onChange, onState, leaving) {
  const tabs = new BroadcastChannel("stream");
  let polling = true;
  let connection = new AbortController();

  function claim() {
    onChange();
    if (!polling || document.hidden) return;
    polling = false;
    tabs.postMessage("claimed");
  }

  /** The server sends something every 15 s, so a longer silence is a dead connection. EventSource cannot send a key. */
  async function listen() {
    const mine = (connection = new AbortController());
    let silence = setTimeout(() => mine.abort(), PATIENCE_MS);
    const response = await api.fetch("GET", "/events", undefined, {}, mine.signal);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    onState(true);
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => mine.abort(), PATIENCE_MS);
      if (!KEEP_ALIVE.test(chunk.value)) onChange();
    }
  }

  async function run() {
    while (!leaving.aborted) {
      if (!polling) await listen().catch(() => {});
      if (leaving.aborted) return;
      onState(polling);
      await pause(POLL_MS);
      if (!document.hidden) onChange();
    }
  }

  tabs.addEventListener("message", () => {
    polling = true;
    connection.abort();
  });
  addEventListener("focus", claim, { signal: leaving });
  addEventListener("offline", () => connection.abort(), { signal: leaving });
  document.addEventListener("visibilitychange", claim, { signal: leaving });
  leaving.addEventListener("abort", () => {
    connection.abort();
    tabs.close();
  });
  claim();
  void run();
}
