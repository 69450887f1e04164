// Taking an action at a table.
import { beside, box, fill, h, hint, labelled, problem, select } from "../dom.js";
import { button } from "../feedback.js";
import { group, list } from "../form.js";
import { liveOdds } from "../odds.js";
import { rulingView } from "../ruling.js";
import { label } from "../words.js";

/** @param {Session} session */
export function actPanel(session) {
  const element = h("section", { class: "card", "aria-label": "Act" });
  const chosen = { actor: session.gm ? "" : session.table.you, action: "" };
  let builtFor = "";
  let refreshOdds = () => {};

  function build() {
    const { book, table, gm } = session;
    const actions = book.actions.filter((action) => (gm || action.forPlayers) && !action.automatic);
    const action = actions.find(({ id }) => id === chosen.action) ?? actions[0];
    if (!table.characters.some(({ id }) => id === chosen.actor)) chosen.actor = table.characters[0]?.id ?? "";
    if (!chosen.actor || !action)
      return fill(element, h("h2", {}, "Act"), hint("Once there is a character, its actions appear here."));
    const form = playForm(session, action, chosen);
    refreshOdds = form.refreshOdds;
    const pick = (
      /** @type {"actor" | "action"} */ what,
      /** @type {[string, string][]} */ options,
      /** @type {string} */ current,
    ) => {
      const control = select(options, current, (value) => {
        chosen[what] = value;
        if (what === "actor") return refreshOdds();
        build();
        /** @type {HTMLElement | null} */ (element.querySelector("[name=action]"))?.focus();
      });
      control.name = what;
      return labelled(label(what), control);
    };
    fill(
      element,
      h("h2", {}, "Act"),
      box(
        "fields",
        gm && pick("actor", names(table), chosen.actor),
        pick(
          "action",
          actions.map(({ id }) => [id, label(id)]),
          action.id,
        ),
      ),
      form.element,
    );
  }

  return {
    element,
    /** What is being typed stays, unless the rules or the cast of characters have changed. */
    update() {
      const shape = JSON.stringify([session.book.rulesVersion, session.table.playersThrow, names(session.table)]);
      if (shape !== builtFor) build();
      builtFor = shape;
      refreshOdds();
    },
  };
}

/** @param {Table} table @returns {[string, string][]} */
const names = (table) => table.characters.map(({ id = "", name = "" }) => [id, name]);

/** @param {Session} session @param {Action} action @param {() => unknown} actor @param {NonNullable<Answers["others"]>} given */
export function othersControl({ table, gm }, action, actor, given) {
  return list("Others", given, (other) => {
    const { character, as = action.rolesForPlayers[0] } = /** @type {typeof given[number]} */ (other ?? {});
    const who = select(
      names(table).filter(([id]) => id !== actor()),
      character,
    );
    const part = select(
      (gm ? action.roles : action.rolesForPlayers).map((role) => [role, role]),
      as,
    );
    return {
      element: box("item", labelled("Who", who), labelled("As", part)),
      read: () => ({ character: who.value, as: part.value }),
    };
  });
}

/** @param {Session} session @param {Action} action @param {{actor: string}} chosen */
function playForm(session, action, chosen) {
  const { api, book, gm, table } = session;
  const input = group(
    book.part("input", action),
    {},
    book.context(() => session.table.characters.find(({ id }) => id === chosen.actor)?.sheet, !gm),
  );
  const others = othersControl(session, action, () => chosen.actor, []);
  const hidden = h("input", { type: "checkbox" });
  const read = () => ({ actor: chosen.actor, input: input.read(), others: others.read() });
  const mayPeek = gm || !action.secret;
  const odds = mayPeek
    ? liveOdds(book.dangers, () =>
        api.send("POST", `/actions/${action.id}/odds`, gm ? read() : { input: input.read() }),
      )
    : undefined;
  const result = h("div", { class: "stack", "aria-live": "polite" });

  /** @param {Answers} dice */
  async function act(dice) {
    try {
      /** @type {Ruling} */
      const ruling = await api.once(`/actions/${action.id}`, {
        ...read(),
        ...dice,
        private: hidden.checked || undefined,
      });
      fill(result, !ruling.needs && rulingView(ruling, { system: book.id, table: api }));
      session.refresh();
    } catch (error) {
      fill(result, problem(error));
    }
  }

  const element = box(
    "stack",
    hint(action.description),
    input.element,
    action.roles.length > 0 && table.characters.length > 1 && others.element,
    gm && beside("Keep it from the players", hidden),
    odds?.element,
    odds &&
      !gm &&
      action.roles.length > 0 &&
      table.characters.length > 1 &&
      hint("These odds leave out other characters, whose sheets are their own."),
    box(
      "row",
      button(label(action.id), () => act({}), { class: "primary" }),
      mayPeek && (gm || table.playersThrow) && button("Use my own dice", () => act({ rolls: {} })),
    ),
    result,
  );
  element.addEventListener("input", () => odds?.refresh());
  return { element, refreshOdds: () => odds?.refresh() };
}
