// Choosing who else takes part in an action, and as what.
import { box, h, labelled, redraw, select, toggle } from "./dom.js";
import { label } from "./words.js";

const MOST_BUTTONS = 12;

/**
 * @param {HTMLElement} element @param {[id: string, name: string][]} people @param {string[]} roles the first is the usual one
 * @param {Record<string, string>} chosen the role of each; it is changed in place @param {() => void} onChange
 */
export function drawTargets(element, people, roles, chosen, onChange) {
  /** @param {string} id @param {string} [role] */
  const set = (id, role) => {
    if (role) chosen[id] = role;
    else delete chosen[id];
    onChange();
  };
  const buttons = people.filter(([id], index) => index < MOST_BUTTONS || chosen[id]);
  const further = people.filter((person) => !buttons.includes(person));
  /** @type {(person: [string, string]) => Part} */
  const rolePicker = ([id, name]) => [
    [id, name, roles],
    () =>
      h(
        "label",
        { class: "role" },
        `${name} is`,
        select(
          roles.map((role) => [role, label(role).toLowerCase()]),
          chosen[id],
          (role) => set(id, role),
        ),
      ),
  ];
  redraw(element, [
    people.length > 0 &&
      roles.length > 0 && [
        [people, Object.keys(chosen), roles],
        () =>
          h(
            "fieldset",
            {},
            h("legend", {}, "On whom"),
            box(
              "row",
              buttons.map(([id, name]) => toggle(name, id in chosen, () => set(id, chosen[id] ? undefined : roles[0]))),
            ),
            further.length > 0 &&
              labelled(
                "Someone else",
                select([["", ""], ...further], "", (id) => set(id, roles[0])),
              ),
          ),
      ],
    ...people.filter(([id]) => chosen[id] && roles.length > 1).map(rolePicker),
  ]);
}
