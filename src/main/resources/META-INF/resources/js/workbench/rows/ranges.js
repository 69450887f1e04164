// Keeps a chart's numbers without gap or overlap as rows come, go and change.

/** @typedef {{row: Row, from: number, to: number}} Span */

/** The numbers of a d66 skip 17 to 20 and so on, so all counting is on their positions. @param {string} die */
function scaleOf(die) {
  return /^1?d66$/i.test(die)
    ? {
        position: (/** @type {number} */ n) => (Math.floor(n / 10) - 1) * 6 + (n % 10),
        number: (/** @type {number} */ at) => Math.floor((at + 5) / 6) * 10 + ((at + 5) % 6) + 1,
      }
    : { position: (/** @type {number} */ n) => n, number: (/** @type {number} */ at) => at };
}

/** @param {string} text @returns {[number, number] | undefined} */
export function parseRange(text) {
  const [, from, rest, to] = /^(-?\d+)(\+| or less| ?[-–] ?(-?\d+))?$/.exec(text.trim()) ?? [];
  if (from === undefined) return undefined;
  if (rest === " or less") return [-Infinity, Number(from)];
  return [Number(from), rest === "+" ? Infinity : Number(to ?? from)];
}

export class Ranges {
  /** @param {Row[]} rows @param {string} die */
  constructor(rows, die) {
    this.scale = scaleOf(die);
    this.hasDie = die !== "";
    /** @type {Span[]} */
    this.spans = rows.flatMap((row) => this.#spanOf(row, row.from ?? "") ?? []).sort((a, b) => a.from - b.from);
    this.before = new Map(this.spans.map((span) => [span.row, this.#text(span)]));
  }

  /** @param {Row} row @param {string} text @returns {Span | undefined} */
  #spanOf(row, text) {
    const [from, to] = parseRange(text)?.map((n) => (isFinite(n) ? this.scale.position(n) : n)) ?? [];
    return from <= to ? { row, from, to } : undefined;
  }

  /** @param {Span} span */
  #text({ from, to }) {
    const [low, high] = [from, to].map(this.scale.number);
    return from === -Infinity
      ? `${high} or less`
      : to === Infinity
        ? `${low}+`
        : from === to
          ? `${low}`
          : `${low}-${high}`;
  }

  /** The new range of each row that has moved. @returns {[Row, string][]} */
  #moved() {
    return this.spans
      .map((span) => /** @type {[Row, string]} */ ([span.row, this.#text(span)]))
      .filter(([row, text]) => this.before.get(row) !== text);
  }

  /** It fills a gap if there is one. Or else the nearest row with several numbers gives one up, and those between move. With no such row, or at the end of one without a die, the chart grows. @param {Row} row @param {Row} [after] */
  insert(row, after) {
    const { spans } = this;
    const beforeGap = spans.findIndex((span, i) => span.to + 1 < spans[i + 1]?.from);
    const at = (after ? spans.findIndex((span) => span.row === after) : beforeGap) + 1 || spans.length;
    const wide = (/** @type {Span} */ span) => span.to > span.from;
    const above = spans.findIndex((span, i) => i >= at && wide(span));
    const below = spans.findLastIndex((span, i) => i < at && wide(span));
    const last = spans[at - 1];
    let number = (last?.to ?? 0) + 1;
    if (number < spans[at]?.from) {
      spans.splice(at, 0, { row, from: number, to: spans[at].from - 1 });
      return this.#moved();
    } else if (last?.to === Infinity) {
      spans.push({ row, from: (last.to = last.from) + 1, to: Infinity });
      return this.#moved();
    } else if ((at < spans.length || this.hasDie) && below >= 0 && (above < 0 || at - below <= above - at + 1)) {
      number--;
      spans
        .slice(below, at)
        .forEach((span, i) => Object.assign(span, { from: span.from - (i > 0 ? 1 : 0), to: span.to - 1 }));
    } else {
      spans.slice(at, above < 0 ? undefined : above + 1).forEach((span) => {
        span.to += span === spans[above] ? 0 : 1;
        span.from++;
      });
    }
    spans.splice(at, 0, { row, from: number, to: number });
    return this.#moved();
  }

  /** A neighbour takes its numbers, unless the chart may end without them. @param {Row} row @param {boolean} mayShrink */
  remove(row, mayShrink) {
    const at = this.spans.findIndex((span) => span.row === row);
    const [previous, gone, next] = [-1, 0, 1].map((step) => this.spans[at + step]);
    if (gone && previous && (next || !mayShrink)) previous.to = gone.to;
    else if (gone && next) next.from = gone.from;
    return this.#moved();
  }

  /** A row with just that range swaps with it. Or else a neighbour takes the numbers that it leaves, and others give way at their ends. @param {Row} row @param {string} was @param {string} now */
  meet(row, was, now) {
    const [old, wanted] = [was, now].map((text) => this.#spanOf(row, text));
    if (!old || !wanted) return [];
    const previous = this.spans.find((span) => span.row !== row && span.to === old.from - 1);
    const next = this.spans.find((span) => span.row !== row && span.from === old.to + 1);
    const others = this.spans.filter((span) => span.row !== row);
    const twin = others.find(({ from, to }) => from === wanted.from && to === wanted.to);
    if (twin) Object.assign(twin, { from: old.from, to: old.to });
    else if (wanted.to < old.from || wanted.from > old.to) {
      if (previous) previous.to = old.to;
      else if (next) next.from = old.from;
    } else {
      if (previous && wanted.from > old.from) previous.to = wanted.from - 1;
      if (next && wanted.to < old.to) next.from = wanted.to + 1;
    }
    for (const other of others.filter(({ from, to }) => from <= wanted.to && to >= wanted.from)) {
      if (other.from < wanted.from && other.to <= wanted.to) other.to = wanted.from - 1;
      else if (other.to > wanted.to && other.from >= wanted.from) other.from = wanted.to + 1;
    }
    return this.#moved();
  }
}
