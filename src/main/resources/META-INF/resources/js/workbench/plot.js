// Chances before and after, as paired bars.
import { stylesheet } from "./libraries.js";

const HEIGHT = 250;

/** @type {UPlot | undefined} */
let shown;
const resizing = new ResizeObserver(
  ([{ contentRect }]) => contentRect.width > 0 && shown?.setSize({ width: contentRect.width, height: HEIGHT }),
);

const repaint = () => shown?.redraw();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
new MutationObserver(repaint).observe(document.documentElement, { attributes: true });

/** A canvas cannot read CSS variables. @param {HTMLElement} element @param {string} name */
function colour(element, name) {
  element.style.color = `var(--${name})`;
  const { color } = getComputedStyle(element);
  element.style.color = "";
  return color;
}

/** @param {HTMLElement} element @param {string[]} names @param {number[][]} series */
export async function plot(element, names, series) {
  const [{ default: uPlot }] = await Promise.all([import("../../lib/uPlot.esm.js"), stylesheet("lib/uPlot.min.css")]);
  const [soft, line, edge, accent] = ["soft", "line", "edge", "accent"].map((name) => () => colour(element, name));
  const bars = (/** @type {string} */ label, /** @type {() => string} */ fill, /** @type {1 | -1} */ align) => ({
    label,
    fill,
    width: 0,
    points: { show: false },
    paths: uPlot.paths.bars?.({ size: [0.4, 28], align }),
  });
  const places = names.map((_, index) => index);
  shown?.destroy();
  resizing.disconnect();
  resizing.observe(element);
  shown = new uPlot(
    {
      width: element.clientWidth,
      height: HEIGHT,
      cursor: { show: false },
      legend: { live: false },
      scales: {
        x: { time: false, range: [-0.6, names.length - 0.4] },
        y: { range: (_plot, _least, most) => [0, most * 1.05 || 1] },
      },
      series: [{}, bars("Before", edge, -1), bars("After", accent, 1)],
      axes: [
        {
          stroke: soft,
          grid: { show: false },
          ticks: { show: false },
          splits: () => places,
          values: () => names,
          rotate: 45,
          size: 24 + 4.5 * Math.min(16, Math.max(...names.map((name) => name.length))),
          font: "11px system-ui",
        },
        {
          stroke: soft,
          grid: { stroke: line, width: 1 },
          ticks: { show: false },
          values: (_plot, chances) => chances.map((chance) => `${Number((100 * chance).toPrecision(3))}%`),
        },
      ],
    },
    [places, ...series],
    element,
  );
}
