// A system's description, with what forms need of it.
import { fieldsOf, namesIn } from "./words.js";

/** @param {import("./api.js").Api} api the routes of one rulebook @param {string[]} [variants] */
export async function openRulebook(api, variants = []) {
  const query = `?${new URLSearchParams(variants.map((name) => ["variant", name]))}`;
  /** @type {System} */
  const system = await api.get(query);

  const schemaOf = (/** @type {Action | undefined} */ action) => /** @type {Schema} */ (action?.schema ?? {});
  const sheet = schemaOf(system.actions[0]).$defs?.sheet ?? {};

  /** @type {Map<string, Promise<unknown>>} */
  const answers = new Map();

  /** Asks once, unless that fails. @template T @param {string} path */
  function once(path) {
    const read = answers.get(path) ?? api.get(path + query);
    answers.set(path, read);
    read.catch(() => answers.delete(path));
    return /** @type {Promise<T>} */ (read);
  }

  /** The names in a list, if there is such a list. @param {string} list */
  async function listed(list) {
    /** @type {Rows | undefined} */
    const read = system.lists.includes(list) ? await once(`/lists/${list}`) : undefined;
    return [...new Set(read?.rows.map((row) => row.name))];
  }

  return {
    ...system,
    api,
    query,
    listed,
    /** @param {string} chart @returns {Promise<ChartReading>} */
    reading: (chart) => once(`/charts/${encodeURIComponent(chart)}/reading`),
    /** @param {string} action @returns {Promise<Outline>} */
    outline: (action) => once(`/actions/${action}/rules`),
    /** @returns {Promise<Glossary>} */
    glossary: () => once("/glossary"),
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
