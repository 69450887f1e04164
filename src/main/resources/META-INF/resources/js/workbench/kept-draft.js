// Keeps a draft in this browser. Of the files, only those that differ from the saved ones are kept.

/** @typedef {{base: Parts, parts: Parts, unwritten: Record<string, RowEdit>}} Kept */

/** @param {Parts} one @param {Parts} other */
export const differingFiles = (one, other) =>
  Object.keys({ ...one.files, ...other.files }).filter((path) => one.files[path] !== other.files[path]);

/** A file that is not there is empty. @param {Parts} parts @param {string[]} paths @returns {Parts} */
export const withOnly = (parts, paths) => ({
  ...parts,
  files: Object.fromEntries(paths.map((path) => [path, parts.files[path] ?? ""])),
});

/** An empty text deletes a file. @param {Parts["files"]} files @param {Parts["files"]} over */
export const overlaid = (files, over) =>
  Object.fromEntries(Object.entries({ ...files, ...over }).filter(([, text]) => text !== ""));

/** Tells whether there was room. @param {string} name @param {Kept | undefined} draft */
export function keep(name, draft) {
  try {
    if (!draft) localStorage.removeItem(name);
    else {
      const [base, parts] = [draft.base, draft.parts].map((side) =>
        withOnly(side, differingFiles(draft.base, draft.parts)),
      );
      localStorage.setItem(name, JSON.stringify({ base, parts, unwritten: draft.unwritten }));
    }
    return true;
  } catch {
    localStorage.removeItem(name);
    return false;
  }
}

/** @param {string} name @param {Parts} saved @returns {Kept} */
export function recall(name, saved) {
  /** @type {Kept | null} */
  const kept = JSON.parse(localStorage.getItem(name) ?? "null");
  if (!kept) return { base: saved, parts: saved, unwritten: {} };
  const [base, parts] = [kept.base, kept.parts].map((side) => ({ ...side, files: overlaid(saved.files, side.files) }));
  return { base, parts, unwritten: kept.unwritten };
}
