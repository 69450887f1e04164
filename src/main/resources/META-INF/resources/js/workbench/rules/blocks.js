// Finds the rules and the declarations in the text of a draft's files, and puts changed ones back.

/** Where the forms put new rules and fields. */
export const OWN_FILE = "house.drl";
/** The pattern of a text in quotation marks. */
export const TEXT = String.raw`"(?:\\.|[^"\\])*"`;
/** Starts each line of a rule that is switched off in its own file. */
const OFF = "//off ";
const TOKEN =
  /^\/\/off rule[^]*?^\/\/off .*\bend$|"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\/|(?<![\w.$])(rule(?=\s*")|declare(?=\s)|end(?=[ \t]*(?:$|\/\/|rule|declare)))/gm;

/** @typedef {{path: string, kind: string, name: string, text: string, line: number, lastLine: number, off: boolean}} Block */

/** @param {string} literal */
export const unquoted = (literal) => literal.slice(1, -1).replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign));

/** @param {string} text */
export const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&").replace(/\s/g, " ")}"`;

/** @param {string} path @param {string} file @returns {Block[]} */
export function blocksIn(path, file) {
  /** @type {Block[]} */
  const blocks = [];
  let [start, line, counted] = [-1, 1, 0];
  for (const { 0: token, 1: word, index } of path.endsWith(".drl") ? file.matchAll(TOKEN) : []) {
    const off = token.startsWith(OFF);
    if (start < 0 && (off || (word && word !== "end"))) start = index;
    if (start < 0 || !(off || word === "end")) continue;
    const text = file.slice(start, index + token.length);
    const [, kind = "", name = ""] = /(rule|declare)\s*("(?:\\.|[^"\\])*"|\w+)/.exec(text) ?? [];
    line += file.slice(counted, start).split("\n").length - 1;
    blocks.push({
      path,
      kind,
      name: kind === "rule" ? unquoted(name) : name,
      text,
      line,
      lastLine: line + text.split("\n").length - 1,
      off,
    });
    [counted, start] = [start, -1];
  }
  return blocks;
}

/** @param {Draft} draft */
export const blocksOf = (draft) => Object.entries(draft.parts.files).flatMap(([path, file]) => blocksIn(path, file));

/** An empty text removes the block. @param {Draft} draft @param {{path: string, text: string}} block @param {string} text */
export function rewrite(draft, { path, text: old }, text) {
  const file = draft.parts.files[path] ?? "";
  const at = old ? file.indexOf(old) : -1;
  if (at < 0) return draft.append(path, text);
  const [before, after] = [file.slice(0, at), file.slice(at + old.length)];
  const rest = (before + after.trimStart()).trimEnd();
  draft.write(path, text ? before + text + after : rest && `${rest}\n`);
}

/** @param {Draft} draft @param {Block} block */
export const toggleOff = (draft, block) =>
  rewrite(draft, block, block.off ? block.text.replace(/^\/\/off ?/gm, "") : block.text.replace(/^/gm, OFF));
