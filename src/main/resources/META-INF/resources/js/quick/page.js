// Rulings with no table and no key, on characters that this browser keeps.
import { Problem, server } from "../api.js";
import { box, h, hint, labelled, problem, redraw, select, tabs } from "../dom.js";
import { button, report } from "../feedback.js";
import { markField, requireValid } from "../field-problems.js";
import { group } from "../form.js";
import { liveOdds } from "../odds.js";
import { promptPanel } from "../prompt.js";
import { openRulebook } from "../rulebook.js";
import { rulingView } from "../ruling.js";
import { drawTargets } from "../targets.js";
import { label } from "../words.js";
import { bound, charactersView, nameAt, variantsView } from "./characters.js";
import { advance, apply, newParty, othersOf, requestOf, sceneOf, store, storedParty, takeBack } from "./party.js";

/** @param {string} [chosen] */
export async function quickPage(chosen) {
  /** @type {Systems} */
  const systems = await server.get("/systems");
  const id = chosen ?? systems.find((system) => system.id === localStorage.getItem("game"))?.id ?? systems[0]?.id;
  if (!id) return hint("This server has no games. Each folder in its rules directory is one.");
  const book = await openRulebook(server.at(`/systems/${id}`));
  localStorage.setItem("game", id);
  return [
    box(
      "row apart",
      box("", h("h1", {}, book.name), hint(book.description)),
      box(
        "row",
        tabs(
          systems.map((system) => [system.id, system.name]),
          id,
          (next) => (location.hash = `#/ruling/${next}`),
        ),
        h("a", { href: `#/rulebook/${id}` }, "Rulebook"),
      ),
    ),
    book.actions.length > 0 && (await desk(book)),
    hint(book.credit),
  ];
}

/** @param {Rulebook} book */
async function desk(book) {
  const party = storedParty(book.id) ?? newParty(book.actions[0]);
  party.variants = party.variants.filter((name) => name in book.variants);
  if (party.variants.length > 0) book = await openRulebook(book.api, party.variants);
  /** A ruling that waits for a die or an answer. The forms are locked meanwhile. @type {{ruling: Ruling, rollRest?: boolean} | undefined} */
  let waiting;
  /** @type {unknown} */
  let failure;
  // It counts the times that the party was changed other than by typing.
  let edition = 0;

  const action = () => book.actions.find(({ id }) => id === party.action) ?? book.actions[0];
  const [request, sheets] = [h("fieldset", { class: "card" }), h("fieldset", { class: "stack" })];
  const [targets, throwing] = [box("stack"), h("fieldset", { class: "row" })];
  const result = h("section", { class: "card", "aria-label": "Ruling", "aria-live": "polite", tabindex: -1 });
  const element = h("div", { class: "desk", input: () => changed() });
  const prompt = promptPanel((more) =>
    rule({
      rolls: { ...waiting?.ruling.rolls, ...more.rolls },
      choices: { ...waiting?.ruling.choices, ...more.choices },
      rollRest: more.rollRest ?? waiting?.rollRest,
    }),
  );
  const odds = liveOdds(element, () => ({
    book,
    action: action(),
    names: othersOf(party).map((index) => nameAt(party, index)),
    ask: () => book.api.send("POST", `/actions/${action().id}/odds`, requestOf(party, book, action())),
  }));

  function changed() {
    failure = undefined;
    store(book.id, party);
    odds.refresh();
    draw();
  }

  function replaced() {
    edition++;
    changed();
  }

  /** @param {Answers} dice */
  async function rule(dice) {
    const asked = waiting;
    /** @type {Ruling} */
    const ruling = await book.api.send("POST", `/actions/${action().id}`, {
      ...requestOf(party, book, action()),
      ...dice,
    });
    if (asked !== waiting) return;
    waiting = ruling.needs && { ruling, rollRest: dice.rollRest };
    if (ruling.status === "resolved") apply(party, ruling);
    else if (!waiting) party.ruling = ruling;
    if (waiting) draw();
    else replaced();
    if (!result.contains(document.activeElement)) result.focus({ preventScroll: true });
    result.scrollIntoView({ block: waiting ? "nearest" : "start" });
  }

  /** @param {Answers} dice */
  async function start(dice) {
    requireValid(element);
    request.disabled = sheets.disabled = true;
    try {
      await rule(dice);
    } catch (error) {
      failure = error;
      draw();
      if (error instanceof Problem)
        error.field = error.field?.replace(
          /^(?:actor|others\[(\d+)]\.sheet)/,
          (_, i) => `character-${i ? othersOf(party)[i] : party.actor}`,
        );
      result.scrollIntoView({ block: "nearest" });
      markField(element, error);
    }
  }

  function pickers() {
    const actions = select(
      book.actions.filter(({ automatic }) => !automatic).map(({ id }) => [id, label(id)]),
      action().id,
      (id) => {
        Object.assign(party, { action: id, targets: {} });
        changed();
      },
    );
    const actors = select(
      party.characters.map((_, index) => [String(index), nameAt(party, index)]),
      String(party.actor),
      (index) => {
        party.actor = Number(index);
        delete party.targets[index];
        changed();
      },
    );
    [actions.name, actors.name] = ["action", "actor"];
    return box("fields", labelled("Who acts", actors), labelled("Action", actions));
  }

  function loadExample() {
    advance(party, sceneOf(action()));
    party.inputs[action().id] = action().example.input ?? {};
    replaced();
  }

  async function loadVariants() {
    book = await openRulebook(book.api, party.variants);
    replaced();
  }

  function draw() {
    const { id, description, roles, rolesForPlayers } = action();
    const names = party.characters.map((_, index) => nameAt(party, index));
    const rulebook = `#/rulebook/${[book.id, ...party.variants].join("+")}`;
    const inputForm = () => {
      const form = group(
        book.part("input", action()),
        party.inputs[id],
        book.context(() => party.characters[party.actor]),
      );
      return box(
        "stack",
        hint(description),
        bound("input", form, (read) => (party.inputs[id] = read)),
      );
    };
    request.disabled = sheets.disabled = throwing.disabled = Boolean(waiting);
    redraw(request, [
      [[id, names, party.actor], pickers],
      [[id, edition], inputForm],
      ["targets", () => targets],
      ["example", () => box("row", button("Replace all with this action's example", loadExample, { class: "quiet" }))],
    ]);
    drawTargets(
      targets,
      othersOf(party).map((index) => [String(index), names[index]]),
      [...new Set([...rolesForPlayers, ...roles])],
      party.targets,
      changed,
    );
    redraw(sheets, [
      [[id, edition], () => charactersView(party, book, action(), replaced)],
      [edition, () => variantsView(party, book, () => loadVariants().catch(report))],
    ]);
    redraw(throwing, [
      [id, () => button(label(id), () => start({ rollRest: true }), { class: "primary" })],
      [0, () => button("Use my own dice", () => start({ rolls: {} }))],
    ]);
    const { ruling } = party;
    const back = () => {
      if (waiting) waiting = undefined;
      else takeBack(party);
      replaced();
    };
    redraw(result, [
      Boolean(failure) && [String(failure), () => problem(failure)],
      waiting && ["prompt", () => prompt.element],
      !waiting && [
        [edition],
        () =>
          ruling
            ? rulingView(ruling, { system: book.id, rulebook })
            : hint("The ruling appears here, and is applied to the sheets."),
      ],
      (waiting || party.earlier.length > 0) && [
        [Boolean(waiting), 0],
        () => box("row", button(waiting ? "Cancel the throw" : "Undo the last change", back)),
      ],
    ]);
    if (waiting?.ruling.needs) prompt.show(waiting.ruling.needs);
  }

  element.append(
    request,
    box("stack throw", box("card", h("h2", {}, "Before the throw"), odds.element, throwing), result),
    sheets,
  );
  changed();
  return element;
}
