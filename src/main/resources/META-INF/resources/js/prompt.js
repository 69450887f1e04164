// Asks for what a ruling waits for: the next faces of a roll, or an answer.
import { box, h, hint, labelled } from "./dom.js";
import { button } from "./feedback.js";
import { label } from "./words.js";

const MOST_BUTTONS = 30;

/** @param {Needs} needs @param {(more: Answers) => unknown} answer */
export function prompt(needs, answer) {
  const { roll, choice = "", sides = 0, lowest = 1, count = 1, faces: sofar = [], answers = [] } = needs;
  if (!roll) return ask(needs.question ?? "", answers, (text) => answer({ choices: { [choice]: text } }));
  const enter = (/** @type {string} */ text) => answer({ rolls: { [roll]: [...sofar, ...facesIn(text)] } });
  const question = [
    `${label(roll)}: throw the ${needs.die}${sofar.length > 0 ? ` again, after ${sofar.join(", ")}` : ""}.`,
    count > 1 ? `What do the ${count} dice show?` : "What does it show?",
  ].join(" ");
  const faces = count === 1 && sides <= MOST_BUTTONS ? Array.from({ length: sides }, (_, i) => String(lowest + i)) : [];
  return box(
    "stack",
    needs.for && hint(standing(needs)),
    ask(question, faces, enter, "faces"),
    box(
      "row",
      button("Let the server throw the rest", () => answer({ rollRest: true }), { class: "quiet" }),
    ),
  );
}

/** Whose dice they are, what for, and how things stand. @param {Needs} needs */
function standing({ by, for: purpose, plus, against, under }) {
  return `${[
    `Thrown by ${by} for ${purpose}`,
    plus && `at ${plus > 0 ? "+" : ""}${plus}`,
    against !== undefined && `against ${against}`,
    under !== undefined && `to stay at or under ${under}`,
  ]
    .filter(Boolean)
    .join(", ")}.`;
}

/** Fate dice may be typed as they look. @param {string} text */
function facesIn(text) {
  const words = text
    .replaceAll("−", "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const faces = words.map((word) => Number(word === "+" || word === "-" ? `${word}1` : word));
  if (faces.length === 0 || !faces.every(Number.isInteger))
    throw new Error("Type each face as a whole number, with spaces between, such as 6 2 5.");
  return faces;
}

/** @param {string} question @param {string[]} answers @param {(text: string) => unknown} answer */
function ask(question, answers, answer, layout = "row") {
  if (answers.length > 0)
    return h(
      "fieldset",
      {},
      h("legend", {}, question),
      box(
        layout,
        answers.map((text) => button(text, () => answer(text))),
      ),
    );
  const input = h("input", { type: "text" });
  const send = button("Answer", () => answer(input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return box("item", labelled(question, input), send);
}
