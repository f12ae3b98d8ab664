/** @import { Edge, Graph, GraphStep } from "../api-types.js" */
import { html, nothing, render, svg } from "../../lib/lit-html.js";
import { icon } from "./icons.js";
import { several, shortened } from "./words.js";

const MARGIN = 32;
const HUES = 6;
/** Below this the names cannot be read, so a large graph starts here and scrolls. */
const READABLE_ZOOM = 0.7;
/** A graph that fits whole at this size is shown whole. */
const BEARABLE_ZOOM = 0.55;
const ZOOM_STEP = 1.25;

/**
 * @typedef {object} Picture
 * @property {Graph} graph
 * @property {string | null} selected
 * @property {(step: GraphStep) => { tone: string, label: string } | null} flag
 * @property {(edge: Edge) => { label: string, flowing: boolean }} traffic
 */

/** A flow's steps and edges. It scrolls as any box does, and sends `pick` with a step's name. */
class GraphView extends HTMLElement {
  /** @type {Picture | null} */
  #picture = null;
  /** @type {number | null} */
  #chosenZoom = null;
  #sizes = new ResizeObserver(() => this.#draw());

  connectedCallback() {
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  /** @param {Picture} picture */
  set picture(picture) {
    const moved = picture.selected !== this.#picture?.selected;
    this.#picture = picture;
    this.#draw();
    if (moved)
      requestAnimationFrame(() =>
        this.querySelector(".selected")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
  }

  #draw() {
    const picture = this.#picture;
    if (!picture) return;
    const width = picture.graph.width + 2 * MARGIN;
    const height = picture.graph.height + 2 * MARGIN;
    const room = this.querySelector(".canvas")?.getBoundingClientRect() ?? this.getBoundingClientRect();
    const fitting = Math.min(1.1, (room.width - 2) / width, (room.height - 2) / height);
    const zoom = this.#chosenZoom ?? (fitting < BEARABLE_ZOOM ? READABLE_ZOOM : fitting);
    const parts = [...new Set(picture.graph.steps.map((step) => step.part))].filter((part) => part !== null);
    const partOf = new Map(picture.graph.steps.map((step) => [step.name, step.part]));
    /** @param {number} to */
    const zooming = (to) => () => {
      this.#chosenZoom = Math.min(2, Math.max(Math.min(fitting, 0.2), to));
      this.#draw();
    };
    const view = html`
      <div class="canvas">
        <svg role="group" aria-label="The flow's steps" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" width=${width * zoom} height=${height * zoom}>
          <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0.5L8 4 0 7.5z" /></marker>
          ${picture.graph.edges.map((edge) => edgeOf(edge, picture, partOf.get(edge.from) !== partOf.get(edge.to)))}
          ${picture.graph.edges.map((edge) => svg`<text class="traffic" x=${edge.label_x} y=${edge.label_y}>${picture.traffic(edge).label}</text>`)}
          ${picture.graph.steps.map((step) => this.#step(step, picture, step.part === null ? -1 : parts.indexOf(step.part) % HUES))}
        </svg>
      </div>
      <div class="zoom">
        <span class="note">${several(picture.graph.steps.length, "step")}${zoom > fitting ? ", not all in view" : ""}</span>
        <button class="quiet" title="Zoom out" aria-label="Zoom out" @click=${zooming(zoom / ZOOM_STEP)}>${icon("minus")}</button>
        <button class="quiet" title="Zoom in" aria-label="Zoom in" @click=${zooming(zoom * ZOOM_STEP)}>${icon("plus")}</button>
        <button class="quiet" title="Show the whole flow" aria-label="Show the whole flow" @click=${zooming(fitting)}>${icon("fit")}</button>
      </div>
    `;
    render(view, this);
  }

  /** @type {(step: GraphStep, picture: Picture, hue: number) => unknown} */
  #step(step, picture, hue) {
    const flag = picture.flag(step);
    const selected = step.name === picture.selected;
    const pick = () => this.dispatchEvent(new CustomEvent("pick", { detail: step.name }));
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick();
    };
    const place = [step.part, step.sites.length ? `at ${step.sites.join(", ")}` : null].filter(Boolean).join(" · ");
    return svg`
      <g class="step ${step.kind} ${flag?.tone ?? ""} ${selected ? "selected" : ""} hue-${hue}" transform="translate(${step.x} ${step.y})"
          tabindex="0" role="button" aria-pressed=${selected} aria-label=${[step.name, step.verb, flag?.label].filter(Boolean).join(", ")}
          @click=${pick} @keydown=${press}>
        <title>${step.name}: ${step.verb} ${step.summary}</title>
        <rect class="box" width=${step.width} height=${step.height} rx=${step.kind === "step" ? 8 : 16} />
        <text class="name" x="14" y="23">${shortened(step.name, 18)}</text>
        <text class="verb" x="14" y="41">${shortened(`${step.verb} ${step.summary}`, 22)}</text>
        ${place ? svg`<text class="place" x="4" y=${step.height + 14}>${shortened(place, 26)}</text>` : nothing}
        ${
          flag
            ? svg`<g class="flag" transform="translate(${step.width - 8} -10)">
              <rect x=${-14 - 6.2 * flag.label.length} width=${14 + 6.2 * flag.label.length} height="18" rx="9" />
              <text x=${-7 - 3.1 * flag.label.length} y="13">${flag.label}</text></g>`
            : nothing
        }
      </g>`;
  }
}

/** @type {(edge: Edge, picture: Picture, crossesParts: boolean) => unknown} */
function edgeOf(edge, picture, crossesParts) {
  return svg`<path class="edge ${picture.traffic(edge).flowing ? "flowing" : ""} ${crossesParts ? "crossing" : ""}" d=${edge.path} marker-end="url(#arrow)" />`;
}

customElements.define("fog-graph", GraphView);
