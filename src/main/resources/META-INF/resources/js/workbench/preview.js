// What the draft does: the odds before and after, and a roll under both.
import { box, fill, h, hint, labelled, problem, redraw, select } from "../dom.js";
import { button, settled, toast } from "../feedback.js";
import { requireValid } from "../field-problems.js";
import { rulingView } from "../ruling.js";
import { label } from "../words.js";
import { SCENARIO_FILE } from "./code.js";
import { compare, comparisonView } from "./comparison.js";
import { heatMapDialog } from "./heat-map.js";
import { requestForm } from "./request-form.js";

/** The action that is tried, and whose rules are listed. @param {Bench} bench @param {Rulebook} book */
export const actionOf = ({ place }, book) => book.actions.find(({ id }) => id === place.action) ?? book.actions.at(0);

/** @param {Bench} bench @param {Rulebook} book */
export const actionPicker = (bench, book) =>
  select(
    book.actions.map(({ id }) => [id, label(id)]),
    actionOf(bench, book)?.id,
    (action) => {
      bench.remember({ action });
      bench.draft.dispatchEvent(new Event("action"));
    },
  );

/** @param {Bench} bench */
export function previewPanel(bench) {
  const { draft } = bench;
  const [request, caveat, roll] = [
    box("stack"),
    h("p", { class: "soft" }),
    h("div", { class: "stack", "aria-live": "polite" }),
  ];
  const odds = comparisonView();
  /** @type {{action: Action, form: Control<Fields>} | undefined} */
  let tried;
  /** The dice and the answers of the last try. @type {Pick<Ruling, "rolls" | "choices">} */
  let thrown = {};
  let drawn = "";

  function current() {
    if (!tried) throw new Error("The game has no action yet.");
    requireValid(request);
    return { action: tried.action, request: tried.form.read() };
  }

  const refresh = settled(200, async () => {
    const { book } = draft;
    if (!book || !tried) return;
    const asked = JSON.stringify([book.rulesVersion, draft.inForce?.rulesVersion, tried.action.id, tried.form.read()]);
    if (asked === drawn) return;
    try {
      await odds.draw(await compare(draft, book, tried.action.id, tried.form.read()), book !== draft.inForce);
      drawn = asked;
    } catch (error) {
      drawn = "";
      fill(odds.element, problem(error));
    }
  });

  /** The form is made again when the draft brings other fields. */
  function draw() {
    const { book, dirty, faults, store } = draft;
    const action = book && actionOf(bench, book);
    const stale =
      faults.length > 0 ? "The draft has faults" : dirty && !store.unlocked && "The draft is not checked yet";
    fill(
      caveat,
      !action ? "There is no action to try yet." : stale && `${stale}, so this shows the last rules that worked.`,
    );
    tools.hidden = !action;
    if (!book || !action) return;
    const form = () => {
      const kept = tried?.action.id === action.id;
      const open = request.querySelector("details")?.open;
      if (!kept) fill(roll, void (thrown = {}));
      tried = { action, form: requestForm(book, action, kept ? (tried?.form.read() ?? {}) : action.example) };
      return h("details", { open, input: refresh }, h("summary", {}, "The request that is tried"), tried.form.element);
    };
    redraw(request, [
      [[action.id, book.actions.map(({ id }) => id)], () => labelled("Action", actionPicker(bench, book))],
      [[action.id, book.sheet, ["input", "others", "world"].map((part) => book.part(part, action))], form],
    ]);
    refresh();
  }

  /** @param {Pick<Ruling, "rolls" | "choices">} given */
  async function tryRoll(given) {
    const book = await draft.compiled();
    const { action, request: fields } = current();
    const path = `/actions/${action.id}/try`;
    // A new action has no ruling before the change.
    const before = draft.inForce?.actions.some(({ id }) => id === action.id) && book !== draft.inForce;
    /** @type {Comparison["examples"][0]} */
    const both = await book.api.send("POST", path, { request: { ...fields, ...given } });
    const { rolls, choices = {}, needs, status } = both.after;
    thrown = { rolls, choices };
    const keep = async () => {
      const scenario = await book.api.fetch("POST", `${path}?format=scenario`, {
        request: { ...fields, rolls, choices },
      });
      draft.append(SCENARIO_FILE, await scenario.text());
      toast(`It is in the draft, in ${SCENARIO_FILE}.`);
    };
    const answer = (/** @type {string} */ word) =>
      button(label(word), () => tryRoll({ rolls, choices: { ...choices, [needs?.choice ?? ""]: word } }));
    fill(
      roll,
      rulingView(both.after, { system: book.id, table: draft.table, files: draft.parts.files }),
      before && hint(`Before the change: ${both.before.summary}`),
      box("row", status === "awaiting-choice" ? needs?.answers?.map(answer) : button("Save as a scenario", keep)),
    );
  }

  /** For the request as it stands, with the dice of the last try. @param {string} rule @returns {Promise<WhyNot>} */
  async function why(rule) {
    const book = await draft.compiled();
    const { action, request: fields } = current();
    return book.api.send("POST", `/actions/${action.id}/why`, {
      rule,
      request: { ...fields, ...thrown, rollRest: true },
    });
  }

  const tools = box(
    "stack",
    request,
    odds.element,
    box(
      "row",
      button("Try a roll", () => tryRoll({})),
      button("Heat map", () => heatMapDialog(draft, current())),
    ),
    roll,
  );
  ["checked", "saved", "action"].forEach((event) => draft.addEventListener(event, draw));
  draw();
  return {
    why,
    element: h("section", { class: "card", "aria-label": "What it does" }, h("h2", {}, "What it does"), caveat, tools),
  };
}
