// Asks for what a ruling waits for: the next faces of a roll, or an answer.
import { dicePad } from "./dice-pad.js";
import { box, h, hint, labelled, redraw } from "./dom.js";
import { button } from "./feedback.js";
import { label } from "./words.js";

const MOST_BUTTONS = 30;

/** It lasts from one step of a ruling to the next. @param {(more: Answers) => Promise<unknown>} answer */
export function promptPanel(answer) {
  const element = box("stack");
  const pad = dicePad(answer);

  /** @param {Needs} needs */
  function show(needs) {
    const { roll, sides = 0, count = 1, faces: sofar = [] } = needs;
    if (!roll) return redraw(element, [[needs, () => choicePrompt(needs, answer)]]);
    const enter = (/** @type {string} */ text) => answer({ rolls: { [roll]: [...sofar, ...facesIn(text)] } });
    const question = [
      `${label(roll.replace(/-\d+$/, ""))}: throw the ${needs.die}${sofar.length > 0 ? ` again, after ${sofar.join(", ")}` : ""}.`,
      count > 1 ? `What do the ${count} dice show?` : "What does it show?",
    ].join(" ");
    const tappable = count === 1 && sides <= MOST_BUTTONS;
    pad.show(needs);
    redraw(element, [
      [
        needs,
        () => box("", needs.for && hint(standing(needs)), tappable ? h("p", {}, question) : ask(question, [], enter)),
      ],
      tappable && ["pad", () => pad.element],
      [
        "rest",
        () =>
          box(
            "row",
            button("Let the server throw the rest", () => answer({ rollRest: true }), { class: "quiet" }),
          ),
      ],
    ]);
  }

  return { element, show };
}

/** @param {Needs} needs @param {(more: Answers) => unknown} answer */
export const choicePrompt = ({ choice = "", question = "", answers = [] }, answer) =>
  ask(question, answers, (text) => answer({ choices: { [choice]: text } }));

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
function ask(question, answers, answer) {
  if (answers.length > 0)
    return h(
      "fieldset",
      {},
      h("legend", {}, question),
      box(
        "row",
        answers.map((text) => button(text, () => answer(text))),
      ),
    );
  const input = h("input", { type: "text" });
  const send = button("Answer", () => answer(input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return box("item", labelled(question, input), send);
}
