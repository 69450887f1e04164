// The keys that this browser holds. They go to the server only in a header.
import { Api, Problem, server } from "./api.js";
import { h, hint, labelled } from "./dom.js";
import { dialog } from "./feedback.js";

/** @typedef {{table: string, you: string, key: string, title: string, role: string}} Seat */

/** @returns {Seat[]} */
export const seats = () => JSON.parse(localStorage.getItem("seats") ?? "[]");

/** @param {string} table @param {string} you @param {Seat[]} instead */
export function forget(table, you, ...instead) {
  localStorage.setItem(
    "seats",
    JSON.stringify([...instead, ...seats().filter((seat) => seat.table !== table || seat.you !== you)]),
  );
}

/** Keeps a key, and gives the page that it opens. @param {string} table @param {string} key */
export async function remember(table, key) {
  /** @type {Table} */
  const read = await new Api(`api/tables/${table}`, key).get("");
  keepSeat(read, key);
  return `#/table/${table}/${read.you}`;
}

/** With the names as they now are. @param {Table} table @param {string} key */
export function keepSeat({ id: table, you, name, characters }, key) {
  forget(table, you, {
    table,
    you,
    key,
    title: name,
    role: characters.find(({ id }) => id === you)?.name ?? "Game master",
  });
}

/** @param {string} table @param {string} you */
export function tableApi(table, you) {
  const seat = seats().find((held) => held.table === table && held.you === you);
  if (!seat) throw new Error("This browser holds no key to that table. Open the link that you were invited with.");
  return new Api(`api/tables/${table}`, seat.key);
}

/** @type {Promise<Api> | undefined} */
let owner;

/** A key that was typed lasts as long as the tab. One from a sign-in link lasts until signing out. */
const ownerKey = () => sessionStorage.getItem("owner") ?? localStorage.getItem("owner");

export const hasOwnerKey = () => ownerKey() !== null;

/** @param {string} token */
export async function signIn(token) {
  /** @type {{key: string}} */
  const { key } = await server.send("POST", "/sign-in", { token });
  signOut();
  localStorage.setItem("owner", key);
}

export function signOut() {
  [sessionStorage, localStorage].forEach((storage) => storage.removeItem("owner"));
  owner = server.key = undefined;
}

/** Asks for the owner's key, once, unless this tab has it. */
export function ownerApi() {
  owner ??= askOwner();
  owner.catch(() => (owner = undefined));
  return owner;
}

/** The owner is asked for the key only if the game's files hold secrets. @param {string} system @returns {Promise<Rules>} */
export async function readFolder(system, query = "") {
  const path = `/folders/${system}${query}`;
  try {
    return await server.get(path);
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 401) throw error;
    return (await ownerApi()).get(path);
  }
}

async function askOwner() {
  const input = h("input", { type: "password", autocomplete: "off" });
  const known = ownerKey();
  if (known && (await opens(known))) return asOwner(known);
  sessionStorage.removeItem("owner");
  localStorage.removeItem("owner");
  const given = await dialog(
    "The owner's key",
    [
      hint(
        'The command "spellcourt sign-in" prints a link that needs no key. The key itself is usually in the file .spellcourt/owner.key in your home folder.',
      ),
      labelled("Key", input),
    ],
    [
      "Go on",
      async () => {
        if (!(await opens(input.value.trim()))) throw new Error("That is not the owner's key.");
      },
    ],
  );
  if (!given) throw new Error("This needs the owner's key.");
  sessionStorage.setItem("owner", input.value.trim());
  return asOwner(input.value.trim());
}

/** From now on the game's lists come with their secret columns, so that saving one keeps them. @param {string} key */
function asOwner(key) {
  server.key = key;
  return server;
}

/** @param {string} key */
const opens = (key) =>
  new Api("api", key).get("/tables?limit=1").then(
    () => true,
    (error) => (error instanceof Problem && error.status === 401 ? false : Promise.reject(error)),
  );
