// Taking an action at a table.
import { beside, box, h, hint, labelled, problem, redraw, select } from "../dom.js";
import { button } from "../feedback.js";
import { markField, requireValid } from "../field-problems.js";
import { group } from "../form.js";
import { liveOdds } from "../odds.js";
import { effectChips, sheetFacts } from "../sheet.js";
import { drawTargets } from "../targets.js";
import { label, namesIn, same } from "../words.js";
import { showChosen, suggestionOf, tapsView } from "./taps.js";

/** @param {Session} session @param {string} [actor] @returns {[string, string][]} */
export const othersThan = ({ table }, actor) =>
  table.characters.filter(({ id }) => id !== actor).map(({ id = "", name }) => [id, name || "Nameless"]);

/** @param {Session} session */
export function actPanel(session) {
  /** What is being put together. A thing is the spell or the like that was tapped. */
  const draft = {
    actor: session.gm ? "" : session.table.you,
    action: "",
    thing: /** @type {string | undefined} */ (undefined),
    inputs: /** @type {Record<string, Fields>} */ ({}),
    targets: /** @type {Record<string, string>} */ ({}),
    hidden: false,
    sent: 0,
    sending: false,
    failure: /** @type {unknown} */ (undefined),
  };
  const element = h("section", { class: "card act", "aria-label": "Act" });
  const [form, targets] = [h("fieldset", { class: "stack" }), box("stack")];
  const action = () => session.book.actions.find(({ id }) => id === draft.action);
  const mayPeek = (/** @type {Action} */ { secret }) => session.gm || !secret;
  /** @type {unknown} */
  let oddsOf;

  /** @param {Action} chosen */
  function request(chosen) {
    const tapped = draft.thing && { [suggestionOf(session.book, chosen)?.input ?? ""]: draft.thing };
    const others = Object.entries(draft.targets).map(([character, as]) => ({ character, as }));
    return { actor: draft.actor, input: { ...draft.inputs[chosen.id], ...tapped }, others };
  }

  const odds = liveOdds(element, () => {
    const chosen = action();
    if (!chosen || !mayPeek(chosen)) return undefined;
    const { others, ...own } = request(chosen);
    return {
      book: session.book,
      action: chosen,
      names: others.map(({ character }) => session.character(character)?.name ?? ""),
      ask: () => session.api.send("POST", `/actions/${chosen.id}/odds`, session.gm ? { ...own, others } : own),
    };
  });

  /** @param {Partial<typeof draft>} change */
  function set(change) {
    Object.assign(draft, { failure: undefined }, change);
    session.draw();
  }

  /** @param {string} id @param {string} [thing] */
  function choose(id, thing) {
    session.dismiss();
    if (id !== draft.action || thing !== draft.thing) odds.clear();
    set({ action: id, thing, targets: id === draft.action ? draft.targets : {} });
  }

  /** @param {Action} chosen @param {Answers} dice */
  async function act(chosen, dice) {
    requireValid(element);
    session.sent = request(chosen);
    set({ sending: true });
    try {
      const { status } = await session.play(`/actions/${chosen.id}`, {
        ...request(chosen),
        ...dice,
        private: draft.hidden || undefined,
      });
      // What was given for one throw, such as accepting death, must not hold for the next.
      set(
        status === "refused" ? { sending: false } : { sending: false, inputs: {}, targets: {}, sent: draft.sent + 1 },
      );
    } catch (failure) {
      set({ sending: false, failure });
      form.lastElementChild?.scrollIntoView({ block: "nearest" });
      markField(element, failure);
    }
  }

  /** @param {Action} chosen @returns {(Part | false)[]} */
  function formParts(chosen) {
    const { book, gm, table } = session;
    const { id } = chosen;
    const without = draft.thing && suggestionOf(book, chosen)?.input;
    const inputForm = () => {
      const context = book.context(() => session.character(draft.actor)?.sheet, !gm);
      const fields = group(book.part("input", chosen), draft.inputs[id], context, { without });
      return h(
        "div",
        { "data-field": "input", input: () => set({ inputs: { ...draft.inputs, [id]: fields.read() } }) },
        fields.element,
      );
    };
    const ownDice = mayPeek(chosen) && (gm || table.playersThrow);
    const verb = [label(id), draft.thing].filter(Boolean).join(" ");
    const roles = [...new Set([...chosen.rolesForPlayers, ...(gm ? chosen.roles : [])])];
    drawTargets(targets, othersThan(session, draft.actor), roles, draft.targets, () => set({}));
    return [
      !draft.thing && [chosen.description, () => hint(chosen.description)],
      ["targets", () => targets],
      [[book.rulesVersion, id, without, draft.sent], inputForm],
      gm && [
        "hidden",
        () =>
          beside(
            "Keep it from the players",
            h("input", { type: "checkbox", checked: draft.hidden, change: () => set({ hidden: !draft.hidden }) }),
          ),
      ],
      ["odds", () => odds.element],
      !gm &&
        mayPeek(chosen) &&
        Object.keys(draft.targets).length > 0 && [
          "alone",
          () => hint("These odds leave out the target, whose sheet you cannot see."),
        ],

      [
        { verb, ownDice, rules: book.rulesVersion },
        () =>
          box(
            "row pinned",
            odds.brief,
            button(verb, () => act(chosen, {}), { class: "primary" }),
            ownDice && button("Use my own dice", () => act(chosen, { rolls: {} })),
          ),
      ],
    ];
  }

  /** Drops from the draft whoever and whatever is no longer there. */
  function fitDraft() {
    if (!session.character(draft.actor))
      Object.assign(draft, { actor: session.table.characters[0]?.id ?? "", action: "", thing: undefined });
    if (Object.keys(draft.targets).some((id) => !session.character(id))) {
      // Without its target, the next tap would spend the action on nobody.
      const failure = "The target that you chose is no longer here. Choose again.";
      Object.assign(draft, { action: "", thing: undefined, targets: {}, failure });
    }
    const chosen = action();
    const held = chosen && session.character(draft.actor)?.sheet?.[suggestionOf(session.book, chosen)?.held ?? ""];
    if (draft.thing && !namesIn(held).includes(draft.thing)) Object.assign(draft, { action: "", thing: undefined });
  }

  /** @param {Character} actor @returns {Part} */
  function heading({ name, sheet = {}, status = [] }) {
    const { book, gm, table } = session;
    const picker = () => {
      const actors = select(othersThan(session), draft.actor, (actor) => {
        session.dismiss();
        set({ actor, targets: {} });
      });
      actors.name = "actor";
      return labelled("Who acts", actors);
    };
    const vital = (/** @type {Schema} */ field) =>
      field.type === "integer" && Boolean(field["x-usual"] || field["x-may-be-unset"]);
    return gm
      ? [[othersThan(session), draft.actor], picker]
      : [
          [sheet, status, table.world.time],
          () =>
            box(
              "stack vitals",
              box("row apart", h("h2", {}, name), hint(status.join("; "))),
              sheetFacts(book, sheet, vital),
              effectChips(book, sheet.effects, table.world.time),
            ),
        ];
  }

  function draw() {
    fitDraft();
    const { book, table } = session;
    const [actor, chosen] = [session.character(draft.actor), action()];
    if (!actor)
      return redraw(element, [
        ["none", () => box("", h("h2", {}, "Act"), hint("Once there is a character, its actions appear here."))],
      ]);
    const situation = [book.rulesVersion, actor.id, actor.sheet, table.world, table.standingInputs];
    const waits = table.waiting.some(({ play }) => play?.actor === actor.id);
    form.disabled = waits || draft.sending;
    redraw(element, [
      heading(actor),
      waits && ["waits", () => hint("An action is under way. Finish it first.")],
      ["form", () => form],
    ]);
    redraw(form, [
      [situation, () => tapsView(session, actor, choose)],
      ...(chosen ? formParts(chosen) : []),
      Boolean(draft.failure) && [{ failure: String(draft.failure) }, () => problem(draft.failure)],
    ]);
    showChosen(form, draft.action, draft.thing);
    const now = [situation, draft.action, chosen && request(chosen), Object.keys(draft.targets).map(session.character)];
    if (!same(now, oddsOf)) odds.refresh();
    oddsOf = now;
  }

  return { element, draw };
}
