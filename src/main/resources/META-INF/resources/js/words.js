// Names and numbers as people read them.

/** Turns spellsThisRound or pass-time into words. @param {string} name */
export function label(name) {
  const words = /^[^aeiouy]{2,3}$/.test(name)
    ? name.toUpperCase()
    : name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A small chance is never rounded to none, nor a large one to certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.0001) return "under 0.01%";
  return `${Number((100 * chance).toFixed(chance < 0.1 || chance > 0.99 ? 2 : 1))}%`;
}

/** In the largest unit of which there are two. @param {number} seconds @param {System["timeUnits"]} units */
export function span(seconds, units) {
  const unit = units.findLast((candidate) => seconds >= 2 * candidate.seconds) ?? {
    one: "second",
    many: "seconds",
    seconds: 1,
  };
  const count = Math.round(seconds / unit.seconds);
  return `${count} ${count === 1 ? unit.one : unit.many}`;
}

/** @param {number} seconds */
export function clock(seconds) {
  const day = Math.floor(seconds / 86_400);
  return `Day ${day + 1}, ${new Date((seconds - day * 86_400) * 1000).toISOString().slice(11, 19)}`;
}

/** @param {unknown} value @returns {string} */
export function plain(value) {
  if (Array.isArray(value)) return value.map(plain).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return "name" in value
    ? String(value.name)
    : Object.entries(value)
        .map(([name, held]) => `${name} ${plain(held)}`)
        .join(", ");
}

/** @param {unknown} value @returns {Fields} */
export const fieldsOf = (value) => (typeof value === "object" && value !== null ? { ...value } : {});

const FIELD_PATH =
  /(?<!["\w])(?:(?:input|actor|sheet|world|options|standingInputs)(?=[.[]\w)|others(?=\[))(?:\.[\w-]+|\[\d+])+/g;

/** A message of the API, for someone who has never seen the API. @param {string} detail */
export function inPlainWords(detail) {
  const nameOf = (/** @type {string} */ path) => {
    const steps = path.split(".").filter((step) => !/^(input|actor|sheet|world|options)$/.test(step));
    const named = steps.map((step) =>
      step.replace(/^others/, "character").replace(/\[(\d+)]/g, (_, i) => ` ${Number(i) + 1}`),
    );
    return named.map((step) => label(step).replace(/^.(?![A-Z])/, (first) => first.toLowerCase())).join(", ");
  };
  const words = detail
    .replace(/ Finish it at waiting\/.*/, " Finish it, or let the GM cancel it.")
    .replace(/ Send the key as .*/, "")
    .replace(/^This key opens no table.*/, "This link no longer opens the table. Ask the GM for a new link.")
    .replace(FIELD_PATH, nameOf);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The names in a list or a map of a sheet. @param {unknown} held */
export const namesIn = (held) => [...new Set(Array.isArray(held) ? held.map(plain) : Object.keys(fieldsOf(held)))];

/** As part of a path: small letters and digits, with hyphens between the words. @param {string} name */
export const slug = (name) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{M}\d]+/gu)
    ?.join("-") ?? "";
