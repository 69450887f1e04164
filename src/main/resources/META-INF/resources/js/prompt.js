// Asks for what a ruling waits for: the next face of a die, or an answer.
import { box, h, labelled } from "./dom.js";
import { button } from "./feedback.js";
import { label } from "./words.js";

const MOST_BUTTONS = 30;

/** @param {Ruling} ruling @param {Needs} needs @param {(more: Answers) => unknown} answer */
export function prompt(ruling, needs, answer) {
  const { roll, choice = "", sides = 0, answers = [] } = needs;
  if (!roll) return ask(needs.question ?? "", answers, (text) => answer({ choices: { [choice]: text } }));
  const sofar = ruling.rolls?.[roll] ?? [];
  const tap = (/** @type {string} */ face) => answer({ rolls: { [roll]: [...sofar, Number(face)] } });
  const question = `${label(roll)}: throw the ${needs.die}${sofar.length > 0 ? ` again, after ${sofar.join(", ")}` : ""}. What does it show?`;
  const faces = sides <= MOST_BUTTONS ? Array.from({ length: sides }, (_, index) => String(index + 1)) : [];
  return box(
    "stack",
    ask(question, faces, tap, "faces"),
    box(
      "row",
      button("Let the server throw the rest", () => answer({ rollRest: true }), { class: "quiet" }),
    ),
  );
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
