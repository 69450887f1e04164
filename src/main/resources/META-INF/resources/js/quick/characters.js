// The sheets, the world and the options of the first page. Each form writes what is typed into the party.
import { beside, box, h } from "../dom.js";
import { button } from "../feedback.js";
import { group } from "../form.js";
import { effectChips } from "../sheet.js";
import { label, plain } from "../words.js";
import { advance } from "./party.js";

/** @typedef {import("./party.js").Party} Party */

/** @param {Party} party @param {number} index */
export const nameAt = (party, index) => plain(party.characters[index].name) || `Character ${index + 1}`;

/** @param {string} field what the server calls it @param {Control<Fields>} form @param {(value: Fields) => void} write */
export const bound = (field, form, write) =>
  h("div", { "data-field": field, input: () => write(form.read()) }, form.element);

/** @param {Party} party @param {Rulebook} book @param {Action} action @param {() => void} replaced called when the forms no longer show the party */
export function charactersView(party, book, action, replaced) {
  const inView = action.reads.filter((name) => {
    const field = book.sheet.properties?.[name] ?? {};
    return !field["x-quiet"] && field.type !== "array" && name !== "id";
  });
  const change = (/** @type {Partial<Party>} */ scene) => {
    advance(party, scene);
    replaced();
  };
  const cards = party.characters.map((sheet, index) => {
    const heading = h("h2", {}, nameAt(party, index));
    const remove = () =>
      change({
        characters: party.characters.toSpliced(index, 1),
        actor: party.actor - Number(party.actor >= index && party.actor > 0),
        targets: {},
      });
    return box(
      "card",
      box(
        "row apart",
        heading,
        party.characters.length > 1 &&
          button("Remove", remove, { class: "quiet", "aria-label": `Remove ${nameAt(party, index)}` }),
      ),
      effectChips(book, sheet.effects, party.world.time),
      bound(`character-${index}`, group(book.sheet, sheet, book.context(), { inView }), (read) => {
        party.characters[index] = read;
        heading.textContent = nameAt(party, index);
      }),
    );
  });
  const settings = (/** @type {"world" | "options"} */ part, /** @type {string} */ title) => {
    const held = Object.entries(party[part]).some(([, value]) => value && plain(value) !== "");
    return h(
      "details",
      {},
      h(
        "summary",
        {},
        title,
        held &&
          h(
            "b",
            {},
            `: ${Object.keys(party[part])
              .filter((name) => party[part][name] && plain(party[part][name]))
              .map(label)
              .join(", ")}`,
          ),
      ),
      bound(part, group(book.part(part), party[part], book.context()), (read) => (party[part] = read)),
    );
  };
  return box(
    "stack",
    cards,
    box(
      "row",
      button("Add a character", () => change({ characters: [...party.characters, {}] })),
    ),
    box(
      "card",
      effectChips(book, party.world.marks, party.world.time),
      settings("world", "The world"),
      settings("options", "Options"),
    ),
  );
}

/** @param {Party} party @param {Rulebook} book @param {() => unknown} onChange */
export function variantsView(party, book, onChange) {
  const boxes = Object.entries(book.variants).map(([name, description]) => {
    const change = () => {
      party.variants = party.variants.includes(name)
        ? party.variants.filter((other) => other !== name)
        : [...party.variants, name];
      onChange();
    };
    return beside(
      `${label(name)}. ${description}`,
      h("input", { type: "checkbox", name, checked: party.variants.includes(name), change }),
    );
  });
  return box(
    "card",
    boxes.length > 0 && h("details", { open: party.variants.length > 0 }, h("summary", {}, "Variants"), boxes),
  );
}
