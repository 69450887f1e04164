// The cookbook's recipes, each put into the draft with one press.
import { Api } from "../api.js";
import { box, fold, h, hint } from "../dom.js";
import { button, toast } from "../feedback.js";
import { slug } from "../words.js";
import { setOption } from "./options.js";

/** @typedef {{title: string, game: string, rules: Partial<Parts>, scenario: string}} Recipe */

/** @param {Draft} draft @param {Recipe} recipe */
function insert(draft, { title, rules, scenario }) {
  return draft.inTurn(async () => {
    await draft.rows.write();
    for (const [path, text] of Object.entries(rules.files ?? {})) {
      if (path.endsWith(".csv")) await draft.rows.layOver(draft.rows.pathOf(path.slice(0, -".csv".length)), text);
      else if (!draft.parts.files[path]?.includes(text.trim())) draft.append(path, text);
    }
    Object.entries(rules.options ?? {}).forEach(([name, value]) => setOption(draft, name, value));
    draft.write(`scenarios/${slug(title)}.yaml`, scenario);
    toast(`“${title}” is in the draft, with a scenario that tests it.`);
  });
}

/** @param {Bench} bench @param {Rulebook} book */
export async function recipesTab({ draft }, book) {
  /** @type {Recipe[]} */
  const all = await new Api("lib").get("/recipes.json");
  const own = all.filter(({ game }) => game === book.name);
  // A game's own files cannot replace or switch off a rule, as no layer lies below them.
  const fits = (/** @type {Recipe} */ recipe) => draft.table || !/@off|@replaces/.test(JSON.stringify(recipe.rules));
  const item = (/** @type {Recipe} */ recipe) => {
    const { options = {}, files = {} } = recipe.rules;
    const text = [...Object.entries(options).map(([name, value]) => `${name}: ${value}`), ...Object.values(files)];
    return h(
      "li",
      {},
      box(
        "row apart",
        h("span", {}, recipe.title, own.length === 0 && h("small", {}, ` for ${recipe.game}`)),
        button("Insert", () => insert(draft, recipe), { "aria-label": `Insert: ${recipe.title}` }),
      ),
      fold("What it adds", () => h("pre", { tabindex: 0 }, text.join("\n"))),
    );
  };
  return [
    hint(
      own.length > 0
        ? "Insert one, and then change it under Rules, Options or Charts and lists."
        : "These are written for other games. After inserting one, the check says which names to change.",
    ),
    h("ul", { class: "log" }, (own.length > 0 ? own : all).filter(fits).map(item)),
  ];
}
