// A system's description, with what forms need of it.
import { fieldsOf, namesIn } from "./words.js";

/** @param {import("./api.js").Api} api the routes of one rulebook @param {string[]} [variants] */
export async function openRulebook(api, variants = []) {
  const query = `?${new URLSearchParams(variants.map((name) => ["variant", name]))}`;
  /** @type {System} */
  const system = await api.get(query);
  /** @type {Map<string, Promise<string[]>>} */
  const lists = new Map();
  const schemaOf = (/** @type {Action | undefined} */ action) => /** @type {Schema} */ (action?.schema ?? {});
  const sheet = schemaOf(system.actions[0]).$defs?.sheet ?? {};

  /** @param {string} list */
  function listed(list) {
    if (!lists.has(list) && system.lists.includes(list)) {
      /** @type {Promise<Rows>} */
      const read = api.get(`/lists/${list}${query}`);
      lists.set(
        list,
        read.then(({ rows }) => [...new Set(rows.map((row) => row.name))]),
      );
    }
    return lists.get(list) ?? [];
  }

  /** @type {Map<string, Promise<ChartReading>>} */
  const readings = new Map();

  return {
    ...system,
    api,
    query,
    /** @param {string} chart */
    reading(chart) {
      const read = readings.get(chart) ?? api.get(`/charts/${encodeURIComponent(chart)}/reading${query}`);
      readings.set(chart, read);
      read.catch(() => readings.delete(chart));
      return read;
    },
    sheet,
    /** The schema of one part of a request. @param {string} name @param {Action} [action] */
    part: (name, action = system.actions[0]) => schemaOf(action).properties?.[name] ?? {},
    /** Names are completed from the actor's own sheet where the rules say so, and else from the list. @param {() => unknown} [actor] @returns {FormContext} */
    context: (actor, player = false) => ({
      sheet,
      player,
      async names(schema) {
        const names = namesIn(fieldsOf(actor?.())[schema["x-suggest"] ?? ""]);
        return names.length > 0 ? names : listed(schema["x-list"] ?? "");
      },
    }),
  };
}
