// The panel that stays in view: rulings that wait for a die or a word, and then their result.
import { beside, box, h, hint, problem, redraw } from "../dom.js";
import { button } from "../feedback.js";
import { markField, requireValid } from "../field-problems.js";
import { group } from "../form.js";
import { promptPanel } from "../prompt.js";
import { rulingView } from "../ruling.js";
import { drawTargets } from "../targets.js";
import { inPlainWords, label, plain } from "../words.js";
import { othersThan } from "./act.js";
import { openChoices } from "./log.js";

/** @param {Session} session @param {Entry} entry */
const actorOf = (session, { play, request }) =>
  session.character(plain(play?.actor))?.name || plain(request?.actor?.name) || (play?.actor ? "Someone" : "Everyone");

/** One action of each character can wait. @param {Entry} entry */
const slotOf = ({ play }) => `${plain(play?.actor)} ${play?.action}`;

/** @param {Session} session */
export function waitingPanel(session) {
  const content = h("div", { class: "stack", "aria-live": "polite" });
  const summary = h("summary");
  const fold = h("details", {}, summary, content);
  const element = h("section", { class: "dock", "aria-label": "Waiting" }, fold);
  // The page can be scrolled until nothing lies under the panel.
  new ResizeObserver(() => element.parentElement?.style.setProperty("--dock", `${element.offsetHeight}px`)).observe(
    element,
  );
  /** @type {Map<string, ReturnType<typeof waitingCard>>} */
  let cards = new Map();
  /** What the panel has opened for. @type {Set<string | undefined>} */
  const announced = new Set([undefined]);

  function draw() {
    const { table, gm, result, notice } = session;
    const forMe = (/** @type {Entry} */ { play, ruling }) =>
      gm ? ruling?.needs?.who === "gm" || !play?.byPlayer : true;
    const waiting = table.waiting.toSorted((one, other) => Number(forMe(other)) - Number(forMe(one)));
    cards = new Map(waiting.map((entry) => [slotOf(entry), cards.get(slotOf(entry)) ?? waitingCard(session)]));
    const done = () => box("row", button("Done", session.dismiss));
    redraw(content, [
      ...[...cards].map(/** @returns {Part} */ ([slot, card]) => [slot, () => card.element]),
      result && [
        [result.id],
        () =>
          box(
            "stack result",
            gm && openChoices(session, result.id, result.ruling),
            rulingView(result.ruling, session.sources),
            done(),
          ),
      ],
      notice !== "" && [{ notice }, () => box("stack result", h("p", {}, notice), done())],
    ]);
    waiting.forEach((entry) => cards.get(slotOf(entry))?.show(entry));
    const who = waiting.map((entry) => actorOf(session, entry) + (gm && forMe(entry) ? " (for you)" : ""));
    summary.textContent = who.length > 0 ? `Waiting: ${who.join(", ")}` : "Result";
    element.hidden = who.length === 0 && !result && !notice;
    element.classList.toggle("urgent", who.length > 0);
    for (const id of [...waiting.filter(forMe).map((entry) => entry.id), result?.id].filter(
      (one) => !announced.has(one),
    )) {
      announced.add(id);
      fold.open = true;
      if (id === result?.id) content.scrollTop = 0;
    }
  }

  return { element, draw };
}

/** @param {Session} session */
function waitingCard(session) {
  const element = box("stack waiting");
  let id = "";
  const answer = (/** @type {Answers} */ more) => session.play(`/waiting/${id}`, more, id);
  const prompt = promptPanel(answer);
  const cancel = () => session.api.send("DELETE", `/waiting/${id}`).then(session.refresh);

  /** @param {Entry} entry */
  function show(entry) {
    const { book, gm } = session;
    const { play, ruling, error } = entry;
    const action = book.actions.find((known) => known.id === play?.action);
    const needs = ruling?.needs ?? {};
    const whole = gm && action && (needs.input || needs.choice === "approval");
    const asked = !whole && (gm || needs.who !== "gm") && Boolean(needs.roll ?? needs.choice);
    const { input = {}, others = [] } = (gm || play?.actor !== session.table.you ? play : session.sent) ?? {};
    const given = [
      ...Object.entries(input).map(([name, value]) => `${label(name)}: ${plain(value)}`),
      ...others.map(({ character, as }) => `${session.character(character)?.name ?? "Someone"} (${as})`),
    ];
    const title = `${actorOf(session, entry)}: ${label(play?.action ?? "")}`;
    id = entry.id;
    redraw(element, [
      [title, () => box("row apart", h("h2", {}, title), gm && button("Cancel it", cancel, { class: "quiet" }))],
      !whole && [given, () => hint(given.join(" · "))],
      error && [error, () => problem(inPlainWords(error.detail))],
      whole
        ? [{ id }, () => wholeRequest(session, action, entry, answer)]
        : asked
          ? [0, () => prompt.element]
          : [
              1,
              () =>
                gm
                  ? box(
                      "row",
                      button("Try again", () => answer({})),
                    )
                  : h("p", {}, "Waiting for the GM."),
            ],
    ]);
    if (asked) prompt.show(needs);
  }

  return { element, show };
}

/** The GM sees all that was asked, and may change it. @param {Session} session @param {Action} action @param {Entry} entry @param {(more: Answers) => Promise<unknown>} answer */
function wholeRequest(session, action, { play = {}, ruling }, answer) {
  const { book } = session;
  const approving = ruling?.needs?.choice === "approval";
  const inView = [...Object.keys(play.input ?? {}), ruling?.needs?.choice ?? ""];
  const input = group(book.part("input", action), play.input, book.context(), { inView });
  const unthrown = Object.keys(ruling?.rolls ?? {}).length === 0;
  const chosen = Object.fromEntries((play.others ?? []).map(({ character = "", as = "" }) => [character, as]));
  const movable = unthrown && !play.npcs;
  const targets = h("fieldset", { class: "stack", disabled: !movable });
  const roles = [...new Set([...action.rolesForPlayers, ...action.roles])];
  const drawOthers = () => drawTargets(targets, othersThan(session, plain(play.actor)), roles, chosen, drawOthers);
  drawOthers();
  const hidden = h("input", { type: "checkbox", checked: Boolean(play.private) });
  // The form leaves out what is at its default, and the server keeps what is left out.
  const cleared = Object.fromEntries(Object.keys(play.input ?? {}).map((field) => [field, null]));

  async function goOn() {
    requireValid(element);
    await answer({
      input: { ...cleared, ...input.read() },
      others: movable ? Object.entries(chosen).map(([character, as]) => ({ character, as })) : undefined,
      private: hidden.checked,
      choices: approving ? { approval: "yes" } : undefined,
    }).catch((error) => {
      markField(element, error);
      throw error;
    });
  }

  const element = box(
    "stack",
    h("p", {}, inPlainWords(ruling?.needs?.question ?? "")),
    h("div", { "data-field": "input" }, input.element),
    targets,
    unthrown && beside("Keep it from the players", hidden),
    box(
      "row pinned",
      button(approving ? "Allow it" : "Rule on it", goOn, { class: "primary" }),
      play.byPlayer && button("Turn it down", () => answer({ choices: { approval: "no" } })),
    ),
  );
  return element;
}
