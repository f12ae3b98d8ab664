import { html } from "../../lib/lit-html.js";

const PATHS = {
  flows: "M2 6h5v5H2zM13 2h5v5h-5zM13 13h5v5h-5zM7 8.5h3M13 4.5h-3v11h3",
  nodes: "M3 3h14v5.5H3zM3 11.5h14V17H3zM6 5.75h.01M6 14.25h.01",
  plans: "M2 5l5-2 6 2 5-2v12l-5 2-6-2-5 2zM7 3v12M13 5v12",
  schemes: "M7 5l-5 5 5 5M13 5l5 5-5 5",
  sun: "M10 6.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1 1M14.7 14.7l1 1M4.3 15.7l1-1M14.7 5.3l1-1",
  moon: "M17 11.5A7 7 0 018.5 3a7 7 0 108.5 8.5z",
  alert: "M10 3l8 14H2zM10 8.5V12M10 14.5h.01",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h4",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
