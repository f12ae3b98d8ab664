import uPlot from "../../lib/uPlot.esm.js";
import { isDark } from "../theme.js";
import { timeOfDay } from "./words.js";

const HEIGHT = 150;
const SECONDS_SHOWN = 300;

/**
 * @typedef {object} Lines
 * @property {number[]} times in seconds
 * @property {{ label: string, values: number[], colour: string }[]} series each colour names a CSS property
 * @property {(value: number) => string} format
 * @property {number} [top] the end of the scale, if it is fixed
 * @property {number} [limit] a level to mark
 * @property {boolean} [stepped]
 */

/** Figures over time. */
class Chart extends HTMLElement {
  /** @type {uPlot | null} */
  #plot = null;
  #dark = false;
  #sizes = new ResizeObserver(() => this.#plot?.setSize({ width: this.clientWidth, height: HEIGHT }));

  connectedCallback() {
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#plot?.destroy();
    this.#plot = null;
  }

  /** @param {Lines} lines */
  set lines(lines) {
    // Colours can be read only once it is in the page.
    queueMicrotask(() => this.isConnected && this.#draw(lines));
  }

  /** @param {Lines} lines */
  #draw(lines) {
    const { times, series, limit } = lines;
    /** @type {uPlot.AlignedData} */
    const data = [times, ...series.map((one) => one.values), ...(limit ? [times.map(() => limit)] : [])];
    if (this.#plot && this.#dark === isDark()) {
      this.#plot.setData(data);
      return;
    }
    this.#plot?.destroy();
    this.#dark = isDark();
    this.#plot = new uPlot(this.#options(lines), data, this);
  }

  /** @type {(lines: Lines) => uPlot.Options} */
  #options({ series, format, top, limit, stepped }) {
    const axis = {
      stroke: this.#colour("--faint"),
      grid: { stroke: this.#colour("--line"), width: 1 },
      ticks: { show: false },
      font: "11px system-ui",
    };
    /** @type {uPlot.Series.Value} */
    const value = (plot, shown, index) => format(shown ?? plot.data[index]?.at(-1) ?? 0);
    const paths = stepped ? uPlot.paths.stepped?.({ align: 1 }) : undefined;
    return {
      width: this.clientWidth,
      height: HEIGHT,
      cursor: { drag: { x: false, y: false }, y: false },
      scales: {
        x: { range: (_plot, first, last) => [Math.max(Math.min(first, last - 60), last - SECONDS_SHOWN), last] },
        y: { range: (_plot, _least, most) => [0, top ?? Math.max(2, Math.ceil(most * 1.2))] },
      },
      axes: [
        {
          ...axis,
          size: 28,
          gap: 10,
          space: 90,
          grid: { show: false },
          values: (_plot, times) => times.map(timeOfDay),
        },
        { ...axis, size: 44, space: 28, values: (_plot, levels) => levels.map(format) },
      ],
      series: [
        {},
        ...series.map(({ label, colour }) => ({
          label,
          value,
          stroke: this.#colour(colour),
          width: 2,
          points: { show: false },
          ...(paths && { paths }),
        })),
        ...(limit
          ? [{ label: "Limit", value, stroke: this.#colour("--warning"), dash: [5, 5], points: { show: false } }]
          : []),
      ],
    };
  }

  /**
   * A canvas cannot resolve light-dark(), so the page does.
   * @param {string} property
   */
  #colour(property) {
    this.style.caretColor = `var(${property})`;
    return getComputedStyle(this).caretColor;
  }
}

customElements.define("fog-chart", Chart);
