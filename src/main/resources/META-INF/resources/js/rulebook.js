// A system's description, with what forms need of it.
import { fieldsOf, plain } from "./words.js";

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

  return {
    ...system,
    api,
    sheet,
    /** The schema of one part of a request. @param {string} name @param {Action} [action] */
    part: (name, action = system.actions[0]) => schemaOf(action).properties?.[name] ?? {},
    /** Names are completed from the actor's own sheet where the rules say so, and else from the list. @param {() => unknown} [actor] @returns {FormContext} */
    context: (actor, player = false) => ({
      sheet,
      player,
      async names(schema) {
        const own = fieldsOf(actor?.())[schema["x-suggest"] ?? ""];
        const names = Array.isArray(own) ? own.map(plain) : Object.keys(fieldsOf(own));
        return names.length > 0 ? names : listed(schema["x-list"] ?? "");
      },
    }),
  };
}
