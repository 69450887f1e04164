// What the unsaved change does: the odds before and after, and a roll under both.
import { box, fill, fold, h, hint, labelled, problem, select } from "../dom.js";
import { button, settled } from "../feedback.js";
import { estimateNote, inOrder, sections } from "../odds.js";
import { requestForm } from "../request-form.js";
import { rulingView } from "../ruling.js";
import { label, percent } from "../words.js";
import { hooks, whyNot } from "./hooks.js";
import { plot } from "./plot.js";

/** @param {Rulebook} book @param {Draft} draft */
export function previewPanel(book, draft) {
  const [request, chart, roll] = [box("stack"), box("stack"), h("div", { class: "stack", "aria-live": "polite" })];
  let action = book.actions[0];
  let form = requestForm(book, action, action.example, false);
  let plotted = "";
  /** The dice of the last try. @type {Ruling["rolls"]} */
  let rolled;

  /** @template T @param {string} route @param {Fields} [more] @returns {Promise<T>} */
  async function ask(route, more) {
    const rules = draft.dirty && !draft.table ? (await draft.writer()).at(`/systems/${book.id}`) : book.api;
    return rules.send("POST", `/actions/${action.id}/${route}`, {
      request: form.read(),
      after: draft.dirty ? draft.changes : undefined,
      ...more,
    });
  }

  const refresh = settled(200, () =>
    ask("compare").then(
      (/** @type {Comparison} */ comparison) => draw(comparison),
      (error) => fill(chart, problem(error)),
    ),
  );

  /** @param {Comparison} comparison */
  async function draw(comparison) {
    const [before, after] = [comparison.before, comparison.after].map((odds) => Object.fromEntries(sections(odds)));
    const headings = Object.keys({ ...before, ...after });
    const heading = headings.includes(plotted)
      ? plotted
      : (headings.find((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name])) ?? headings[0]);
    const names = inOrder(Object.keys({ ...before[heading], ...after[heading] }));
    const series = [before, after].map((side) => names.map((name) => side[heading]?.[name] ?? 0));
    const moved = names
      .map((name, index) => [name, percent(series[0][index]), percent(series[1][index])])
      .filter(([, one, other]) => one !== other);
    const canvas = h("div", {
      class: "plot",
      role: "img",
      "aria-label": `${heading}, before and after. The table below lists what differs.`,
    });
    fill(
      chart,
      labelled(
        "Plot",
        select(
          headings.map((name) => [name, name]),
          heading,
          (name) => {
            plotted = name;
            void draw(comparison);
          },
        ),
      ),
      canvas,
      estimateNote(comparison.after),
      moved.length === 0
        ? hint(
            draft.dirty
              ? "The change does not move these odds."
              : "Change something, and the odds after it appear beside these.",
          )
        : h(
            "table",
            {},
            h(
              "thead",
              {},
              h(
                "tr",
                {},
                h("td", {}),
                ["Before", "After"].map((side) => h("th", { class: "number" }, side)),
              ),
            ),
            h(
              "tbody",
              {},
              moved.map(([name, ...chances]) =>
                h(
                  "tr",
                  {},
                  h("th", { scope: "row" }, name),
                  chances.map((chance) => h("td", { class: "number" }, chance)),
                ),
              ),
            ),
          ),
      comparison.examples.length > 0 &&
        fold("Rolls that are ruled differently", () =>
          comparison.examples.map((example) =>
            box(
              "draw",
              hint(
                Object.entries(example.rolls)
                  .map(([name, faces]) => `${name} ${faces.join(", ")}`)
                  .join("; "),
              ),
              hint(`Before: ${example.before.summary}`),
              `After: ${example.after.summary}`,
            ),
          ),
        ),
    );
    await plot(canvas, names, series);
  }

  async function tryRoll() {
    /** @type {Comparison["examples"][0]} */
    const { before, after } = await ask("try");
    rolled = after.rolls;
    fill(
      roll,
      rulingView(after, { system: book.id, table: draft.table }),
      draft.dirty && hint(`Before the change: ${before.summary}`),
    );
  }

  /** @param {string} id */
  function choose(id) {
    action = book.actions.find((known) => known.id === id) ?? action;
    form = requestForm(book, action, action.example, false);
    rolled = undefined;
    fill(
      request,
      h(
        "details",
        { input: refresh },
        h("summary", {}, "The request that is tried"),
        box("stack", form.input, form.sheets),
      ),
      hooks(book, action.id),
    );
    refresh();
  }

  choose(action.id);
  const actions = select(
    book.actions.map(({ id }) => [id, label(id)]),
    action.id,
    choose,
  );
  return {
    refresh,
    element: h(
      "section",
      { class: "card", "aria-label": "What it does" },
      h("h2", {}, "What it does"),
      labelled("Action", actions),
      request,
      chart,
      box("row", button("Try a roll", tryRoll)),
      roll,
      whyNot((rule) => ask("why", { rule, request: { ...form.read(), rolls: rolled, rollRest: true } })),
    ),
  };
}
