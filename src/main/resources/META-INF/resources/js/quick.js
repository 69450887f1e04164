// One ruling, with no table and no key.
import { server } from "./api.js";
import { beside, box, fill, h, hint, labelled, problem, select, tabs } from "./dom.js";
import { button } from "./feedback.js";
import { liveOdds } from "./odds.js";
import { prompt } from "./prompt.js";
import { requestForm } from "./request-form.js";
import { openRulebook } from "./rulebook.js";
import { rulingView } from "./ruling.js";
import { label } from "./words.js";

/** @param {string} [chosen] */
export async function quickPage(chosen) {
  /** @type {Systems} */
  const systems = await server.get("/systems");
  const id = chosen ?? systems[0]?.id;
  if (!id) return hint("This server has no games. Each folder in its rules directory is one.");
  const api = server.at(`/systems/${id}`);
  let book = await openRulebook(api);
  /** @type {string[]} */
  let variants = [];
  const desk = box("desk");

  /** @param {string} actionId @param {Fields} [request] */
  function show(actionId, request) {
    const action = book.actions.find((known) => known.id === actionId) ?? book.actions[0];
    const form = requestForm(book, action, request ?? action.example);
    const toggles = Object.entries(book.variants).map(([name, description]) =>
      beside(
        `${label(name)}. ${description}`,
        h("input", {
          type: "checkbox",
          checked: variants.includes(name),
          change: async () => {
            variants = variants.includes(name) ? variants.filter((other) => other !== name) : [...variants, name];
            book = await openRulebook(api, variants);
            show(action.id, form.read());
          },
        }),
      ),
    );
    const actions = select(
      book.actions.map((known) => [known.id, label(known.id)]),
      action.id,
      (next) => {
        show(next);
        desk.querySelector("select")?.focus();
      },
    );
    fill(
      desk,
      box("card", labelled("Action", actions), hint(action.description), form.input),
      bench(book, action, { element: desk, read: () => ({ ...form.read(), variants }) }, (next) =>
        show(action.id, next),
      ),
      box(
        "card",
        form.sheets,
        toggles.length > 0 && h("details", { open: variants.length > 0 }, h("summary", {}, "Variants"), toggles),
      ),
    );
  }

  if (book.actions.length > 0) show("");
  return [
    box(
      "row apart",
      box("", h("h1", {}, book.name), hint(book.description)),
      tabs(
        systems.map((system) => [system.id, system.name]),
        id,
        (next) => (location.hash = `#/ruling/${next}`),
      ),
    ),
    desk,
    hint(book.credit),
  ];
}

/** The odds, the throw and the ruling. @param {Rulebook} book @param {Action} action @param {Control<Fields>} form @param {(request: Fields) => void} goOn */
function bench(book, action, form, goOn) {
  const odds = liveOdds(book.dangers, () => book.api.send("POST", `/actions/${action.id}/odds`, form.read()));
  form.element.oninput = odds.refresh;
  const result = h(
    "section",
    { class: "card", "aria-label": "Ruling", "aria-live": "polite", tabindex: -1 },
    hint("The ruling appears here, with the dice and every term of the sum."),
  );

  /** @param {Fields} request @param {Answers} dice */
  async function rule(request, dice) {
    try {
      /** @type {Ruling} */
      const ruling = await book.api.send("POST", `/actions/${action.id}`, { ...request, ...dice });
      const again = (/** @type {Answers} */ more) =>
        rule(request, {
          rolls: { ...ruling.rolls, ...more.rolls },
          choices: { ...ruling.choices, ...more.choices },
          rollRest: more.rollRest ?? dice.rollRest,
        });
      const next = {
        ...request,
        actor: ruling.actor,
        world: ruling.world,
        others: ruling.others?.map(({ as, sheet }) => ({ as, sheet })),
      };
      fill(
        result,
        ruling.needs ? prompt(ruling.needs, again) : rulingView(ruling, { system: book.id }),
        ruling.status === "resolved" &&
          box(
            "row",
            button("Go on with these sheets", () => goOn(next)),
          ),
      );
    } catch (error) {
      fill(result, problem(error));
    }
    result.focus();
  }

  return box(
    "stack throw",
    box(
      "card",
      h("h2", {}, "Before the throw"),
      odds.element,
      box(
        "row",
        button(label(action.id), () => rule(form.read(), { rollRest: true }), { class: "primary" }),
        button("Use my own dice", () => rule(form.read(), { rolls: {} })),
      ),
    ),
    result,
  );
}
