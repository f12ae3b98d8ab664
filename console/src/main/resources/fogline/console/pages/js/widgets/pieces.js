// Small parts that several pages share.
/** @import { Mistake, Records, Reject } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { icon } from "./icons.js";
import { count, sentence, shortened } from "./words.js";

/** @typedef {"good" | "warning" | "bad" | "neutral"} Tone */

/** @type {(tone: Tone, label: string) => unknown} */
export const badge = (tone, label) => html`<span class="badge ${tone}">${label}</span>`;

/** @type {(tone: Exclude<Tone, "good">, content: unknown) => unknown} */
export const banner = (tone, content) => html`<p class="banner ${tone}">${icon("alert")}<span>${content}</span></p>`;

/** @param {string} text empty if there is nothing to complain of */
export const complaintNote = (text) => (text ? html`<p class="complaint" role="alert">${text}</p>` : nothing);

/** @param {unknown[]} items */
export const withCommas = (items) => items.map((item, index) => html`${index ? ", " : ""}${item}`);

/** @type {(label: string, value: string, note?: string) => unknown} */
export const figure = (label, value, note) =>
  html`<div class="figure"><dt>${label}</dt><dd>${value}${note ? html` <small>${note}</small>` : nothing}</dd></div>`;

/** @type {(title: string, advice: unknown, action?: unknown) => unknown} */
export const emptiness = (title, advice, action) =>
  html`<div class="empty"><h2>${title}</h2><p>${advice}</p>${action}</div>`;

/**
 * The first cell of a row names it.
 * @type {(headings: string[], rows: unknown[][], numeric?: number[]) => unknown}
 */
export function table(headings, rows, numeric = []) {
  /** @param {number} column */
  const alignment = (column) => (numeric.includes(column) ? "number" : nothing);
  return html`
    <div class="scrolls" tabindex="0">
      <table>
        <thead><tr>${headings.map((heading, column) => html`<th scope="col" class=${alignment(column)}>${heading}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td class=${alignment(column)}>${cell}</td>`)}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

/** @param {Records} records */
export function recordTable({ fields, rows, total }) {
  const cells = rows.map((row) =>
    row.map((value) =>
      value === null ? html`<span class="null">null</span>` : html`<span title=${value}>${shortened(value, 80)}</span>`,
    ),
  );
  return html`<div class="records">${table(fields, cells)}</div>
    ${total > rows.length ? html`<p class="note">The first ${count(rows.length)} of ${count(total)}.</p>` : nothing}`;
}

/** @param {Reject[]} rejects */
export function rejectList(rejects) {
  return html`<ul class="rejects">
    ${rejects.map(
      ({ step, reason, where, record }) => html`<li>
        <p><span><code>${step}</code> ${sentence(reason)}</span> <span class="note">${where}</span></p>
        <pre>${shortened(typeof record === "string" ? record : JSON.stringify(record), 2000)}</pre>
      </li>`,
    )}
  </ul>`;
}

/** @type {(mistakes: Mistake[], visit: (mistake: Mistake) => void) => unknown} */
export function mistakeList(mistakes, visit) {
  return html`<ul class="mistakes" aria-label="Mistakes">
    ${mistakes.map(
      (mistake) =>
        html`<li><button class="quiet" @click=${() => visit(mistake)}>${icon("alert")}<span class="note">Line ${mistake.place.line}</span><span>${sentence(mistake.message)}</span></button></li>`,
    )}
  </ul>`;
}

/**
 * @template {string} T
 * @param {[T, string][]} labels
 * @param {T} chosen
 * @param {(tab: T) => void} choose
 */
export function tabs(labels, chosen, choose) {
  return html`<div class="tabs">${labels.map(([tab, label]) => html`<button aria-pressed=${tab === chosen} @click=${() => choose(tab)}>${label}</button>`)}</div>`;
}

/**
 * The help of options and elements marks code with backticks, and may hold links to the manual.
 * @param {string} markdown
 */
export function help(markdown) {
  return markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .split("`")
    .map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

/** @param {number[]} values */
export function sparkline(values) {
  const most = Math.max(1e-9, ...values);
  const points = values.map(
    (value, index) => `${(96 * index) / Math.max(1, values.length - 1)},${22 - (20 * value) / most}`,
  );
  return html`<svg class="sparkline" viewBox="0 0 96 24" aria-hidden="true"><polygon points="0,24 ${points.join(" ")} ${values.length > 1 ? 96 : 0},24" /><polyline points=${points.join(" ")} /></svg>`;
}
