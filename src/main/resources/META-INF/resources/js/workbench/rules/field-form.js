// A new input, sheet field, option or part in an action, as a form that writes one declaration.
import { beside, box, fill, h, hint, labelled, refill, select } from "../../dom.js";
import { validate } from "../../field-problems.js";
import { label, slug } from "../../words.js";
import { blocksOf, quoted, rewrite, TEXT, unquoted } from "./blocks.js";
import { findingsIn } from "./builder.js";
import { numberControl, textControl } from "./values.js";

/** @typedef {{type: string, where: string, name: string, kind: string, start: string, choices: string, least: string, most: string, about: string, marks: string[]}} Declared */

const DECLARATION = new RegExp(
  String.raw`^declare\s+(\w+)\s+(extends\s+Sheet|@world|@options|@action\("[\w-]+"\))\s*` +
    String.raw`(?:@others\((${TEXT})\)|(\w+)\s*:\s*(int|boolean|String)(?:\s*=\s*(${TEXT}|-?\w+))?((?:\s*@\w+(?:\((?:${TEXT}|[^"()])*\))?)*))\s*end$`,
);
/** @type {[string, string][]} */
const KINDS = [
  ["int", "A number"],
  ["boolean", "Yes or no"],
  ["String", "A text, or one of several"],
];
const MARKS = { "@usual": "Forms show it first", "@gm": "Only the GM gives it", "@secret": "Players never learn it" };

/** If it declares just one plain field, or one part. @param {string} text @returns {Declared | undefined} */
export function readDeclaration(text) {
  const [, type, where, role, name, kind, start = "", rest = ""] = DECLARATION.exec(text) ?? [];
  const annotations = [...rest.matchAll(new RegExp(String.raw`@(\w+)(?:\(((?:${TEXT}|[^"()])*)\))?`, "g"))];
  const given = (/** @type {string} */ word) => annotations.find((one) => one[1] === word)?.[2] ?? "";
  const texts = (/** @type {string} */ word) => (given(word).match(new RegExp(TEXT, "g")) ?? []).map(unquoted);
  const [least = "", most = ""] = given("range")
    .split(",")
    .map((end) => end.trim());
  return !type
    ? undefined
    : {
        type,
        where: where.replace(/\s+/, " "),
        name: role ? unquoted(role) : name,
        kind: role ? "role" : kind,
        start: start.startsWith('"') ? unquoted(start) : start,
        choices: texts("oneOf").join(", "),
        least,
        most,
        about: texts("doc").join(" "),
        marks: annotations.filter(([, word]) => !["range", "oneOf", "doc"].includes(word)).map(([all]) => all),
      };
}

/** @param {Declared} declared */
function write({ type, where, name, kind, start, choices, least, most, about, marks }) {
  const head = `declare ${type} ${where.startsWith("@") ? " " : ""}${where}`;
  if (kind === "role") return `${head}  @others(${quoted(name)})\nend`;
  const words =
    kind === "String"
      ? choices
          .split(",")
          .map((word) => word.trim())
          .filter(Boolean)
      : [];
  const first = kind === "String" ? (start || words[0]) && quoted(start || words[0]) : start;
  const parts = [
    `${name} : ${kind}${first ? ` = ${first}` : ""}`,
    kind === "int" && (least || most) && `@range(${least || -10000}, ${most || 10000})`,
    words.length > 0 && `@oneOf(${words.map(quoted).join(", ")})`,
    ...marks,
    about && `@doc(${quoted(about)})`,
  ];
  return `${head}\n    ${parts.filter(Boolean).join("  ")}\nend`;
}

/** @param {Bench} bench @param {Rulebook} book @param {Glossary} glossary @param {Declared | undefined} given @param {{path: string, text: string}} block */
export function fieldForm(bench, book, glossary, given, block) {
  const { draft } = bench;
  /** @type {Declared} */
  const declared = given ?? {
    type: "",
    where: "extends Sheet",
    name: "",
    kind: "int",
    start: "",
    choices: "",
    least: "",
    most: "",
    about: "",
    marks: ["@usual"],
  };
  const [rest, findings] = [box("stack"), box("stack")];
  const code = h(
    "pre",
    { tabindex: 0, role: "region", "aria-label": "The field as DRL" },
    block.text || "Give it a name.",
  );
  const name = h("input", { type: "text", value: label(declared.name), autocomplete: "off", input: () => set({}) });

  const readers = blocksOf(draft)
    .filter(({ kind, text }) => given && kind === "rule" && new RegExp(`\\b${given.type}\\s*\\(`).test(text))
    .map((reader) => ({ ...reader, original: reader.text }));
  const firstName = declared.name;

  /** From their first text each time, since a name that is half typed may be another field's. */
  function renameInRules() {
    const mention = new RegExp(`${TEXT}|(?<![$\\w])${firstName.replace(/\W/g, ".")}\\b`, "g");
    for (const reader of declared.kind === "role" ? [] : readers) {
      const text = reader.original.replace(mention, (found) => (found === firstName ? declared.name : found));
      if (text !== reader.text) rewrite(draft, reader, text);
      reader.text = text;
    }
  }

  /** A new field's type is named after it. One that rules may already name keeps its name. */
  function typeName() {
    const taken = [...glossary.types, ...blocksOf(draft).filter(({ text }) => text !== block.text)].map(
      (one) => one.name,
    );
    const stem = declared.name.replace(/(?:^|\W+)(\w)/g, (_, first) => first.toUpperCase());
    return (
      given?.type ??
      ["", "Field", "Field2", "Field3"].map((ending) => stem + ending).find((one) => !taken.includes(one)) ??
      stem
    );
  }

  /** @param {Partial<Declared>} change */
  function set(change, redraw = false) {
    Object.assign(declared, change);
    if (declared.kind === "role" && !declared.where.startsWith("@action")) declared.kind = "int";
    if (redraw) draw();
    const words = slug(name.value.normalize("NFD")).replace(/[^a-z0-9-]/g, "");
    validate(name, /^[a-z]/.test(words) ? "" : "Give it a name that starts with a letter from A to Z.");
    if (name.validity.customError) return;
    if (name.value !== label(declared.name) || "kind" in change)
      declared.name = declared.kind === "role" ? words : words.replace(/-+(.?)/g, (_, first) => first.toUpperCase());
    declared.type = typeName();
    const text = write(declared);
    rewrite(draft, block, text);
    fill(code, (block.text = text));
    renameInRules();
    bench.remember({ block: `declare ${declared.type}` });
  }

  function draw() {
    const { where, kind, marks } = declared;
    const input = where.startsWith("@action");
    const kinds = select(
      [...KINDS, ...(input ? [/** @type {[string, string]} */ (["role", "A part for other characters"])] : [])],
      kind,
      (next) => set({ kind: next, start: "" }, true),
    );
    const mark = (/** @type {[string, string]} */ [word, text]) =>
      beside(
        text,
        h("input", {
          type: "checkbox",
          checked: marks.includes(word),
          change: () =>
            set({
              marks: declared.marks.includes(word)
                ? declared.marks.filter((one) => one !== word)
                : [...declared.marks, word],
            }),
        }),
      );
    /** @param {string} text @param {"start" | "least" | "most"} part */
    const number = (text, part) => numberControl(text, declared[part], (value) => set({ [part]: value }), true);
    refill(
      rest,
      box(
        "choices",
        labelled("It is", kinds),
        kind === "int" && [number("Starts at", "start"), number("Least", "least"), number("Most", "most")],
        kind === "boolean" &&
          labelled(
            "Starts at",
            select(
              [
                ["", "no"],
                ["true", "yes"],
              ],
              declared.start,
              (start) => set({ start }),
            ),
          ),
        kind === "String" && [
          textControl("Choices, with commas between", declared.choices, (choices) => set({ choices })),
          textControl("Starts at", declared.start, (start) => set({ start })),
        ],
      ),
      kind !== "role" && [
        textControl("Description", declared.about, (about) => set({ about })),
        box(
          "row",
          Object.entries(MARKS)
            .filter(([word]) => input || word !== "@gm")
            .map(mark),
        ),
      ],
    );
  }

  const inputs = book.actions
    .filter((action) => !action.automatic)
    .map(({ id }) => /** @type {[string, string]} */ ([`@action("${id}")`, `The input of ${label(id).toLowerCase()}`]));
  const where = select(
    [["extends Sheet", "Every character's sheet"], ...inputs, ["@world", "The world"], ["@options", "The options"]],
    declared.where,
    (next) =>
      set({ where: next, marks: declared.marks.filter((one) => one !== "@gm" || next.startsWith("@action")) }, true),
  );
  const showFindings = () =>
    fill(
      findings,
      findingsIn(draft, block).map(({ element }) => element),
    );
  draft.addEventListener("checked", () => draft.current && showFindings(), { signal: bench.signal });
  draw();
  showFindings();
  requestAnimationFrame(() => name.focus());
  return {
    form: [
      box("choices", labelled("Name", name), labelled("It belongs to", where)),
      rest,
      findings,
      hint("A field does nothing until a rule reads it."),
    ],
    code,
  };
}
