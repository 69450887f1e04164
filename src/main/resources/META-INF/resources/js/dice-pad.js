// A button for each face of a die. Taps wait in line, so none is lost, and the last can be taken back until it is sent.
import { Problem } from "./api.js";
import { box, h, problem, redraw } from "./dom.js";
import { toast } from "./feedback.js";
import { same } from "./words.js";

const TAKE_BACK_MS = 1200;

/** @param {(more: Answers) => Promise<unknown>} answer resolves once the pad has been shown what is needed next */
export function dicePad(answer) {
  const element = box("stack");
  /** @type {Needs} */
  let needs = {};
  /** @type {number[]} */
  const tapped = [];
  let sending = false;
  /** @type {unknown} */
  let failure;
  let timer = 0;

  /** @param {number} face */
  function tap(face) {
    tapped.push(face);
    clearTimeout(timer);
    timer = setTimeout(sendNow, TAKE_BACK_MS);
    draw();
  }

  function sendNow() {
    clearTimeout(timer);
    timer = 0;
    void send();
  }

  function takeBack() {
    if (tapped.length > Number(sending)) tapped.pop();
    if (tapped.length === 0) failure = undefined;
    draw();
  }

  async function send() {
    if (sending || timer || tapped.length === 0) return;
    const asked = needs;
    [sending, failure] = [true, undefined];
    draw();
    try {
      await answer({ rolls: { [asked.roll ?? ""]: [...(asked.faces ?? []), tapped[0]] } });
      taken(asked);
    } catch (error) {
      if (same(asked, needs)) failure = error;
      else taken(asked);
      if (failure && !(error instanceof Problem && error.unanswered)) tapped.length = 0;
    }
    sending = false;
    draw();
    if (!failure) void send();
  }

  /** Further taps were meant for this roll, and never count for another. @param {Needs} asked */
  function taken(asked) {
    tapped.shift();
    const goesOn = element.isConnected && needs.roll === asked.roll && needs.die === asked.die;
    if (!goesOn && tapped.length > 0) toast(`That roll was complete, so ${tapped.splice(0).join(", ")} did not count.`);
  }

  function draw() {
    const { sides = 0, lowest = 1 } = needs;
    const faces = Array.from({ length: sides }, (_, i) => lowest + i);
    const small = (/** @type {string} */ text, /** @type {() => void} */ click) =>
      h("button", { type: "button", class: "quiet", click }, text);
    redraw(element, [
      [
        faces,
        () =>
          box(
            "faces",
            faces.map((face) => h("button", { type: "button", click: () => tap(face) }, face)),
          ),
      ],
      [
        { tapped, sending, failed: Boolean(failure) },
        () =>
          h(
            "div",
            { class: "row tapped" },
            tapped.map((face) => h("span", { class: "die" }, face)),
            sending && h("small", {}, "Sending…"),
            tapped.length > Number(sending) && small("Take back", takeBack),
            tapped.length > 0 && !sending && small(failure ? "Try again" : "Send now", sendNow),
            Boolean(failure) && problem(failure),
          ),
      ],
    ]);
  }

  return {
    element,
    /** @param {Needs} next */
    show(next) {
      const asked = needs;
      needs = next;
      // The roll has moved on: the face arrived although its answer did not, or someone else entered one.
      if (!sending && tapped.length > 0 && !same(asked, next)) {
        if (failure) taken(asked);
        else toast(`The roll has moved on, so ${tapped.splice(0).join(", ")} did not count.`);
        failure = undefined;
        void send();
      }
      draw();
    },
  };
}
