/** @import { Plan, Usage } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { get, path } from "../api.js";
import { emptiness, withCommas } from "../widgets/pieces.js";
import { bits, bytes, rough } from "../widgets/words.js";

/** @typedef {(amount: number) => string} Format */

/** @type {Format} */
const traffic = (bytesPerSecond) => bits(8 * bytesPerSecond);

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export class PlansPage {
  title = "Plans";
  /** @type {Plan[] | null} */
  #plans = null;

  async refresh() {
    this.#plans = await get("plans");
  }

  view() {
    if (!this.#plans) return nothing;
    return html`
      <div class="heading"><h1>Plans</h1></div>
      ${
        this.#plans.length
          ? this.#plans.map(planView)
          : html`<section class="card">${emptiness("No plans here", html`Make one with <code>fogline plan flow.yaml --sites sites.yaml --out plan</code>, and send it with <code>fogline deploy plan</code>.`)}</section>`
      }
    `;
  }
}

/** @param {Plan} plan */
function planView({ name, sites, links }) {
  return html`
    <div class="heading"><h2>Sites of ${name}</h2><p class="note legend"><i class="predicted"></i>Predicted <i class="measured"></i>Measured here, over up to a minute</p></div>
    <div class="cards narrow">${sites.map(siteCard)}</div>
    ${links.length ? html`<div class="heading"><h2>Links of ${name}</h2></div><div class="cards narrow">${links.map(linkCard)}</div>` : nothing}
  `;
}

/** @param {Plan["sites"][number]} site */
function siteCard(site) {
  const flows = site.flows.map(({ name, here }) =>
    here ? html`<a href=${path`#/flows/${name}`}>${name}</a>` : `${name} (elsewhere)`,
  );
  return html`<section class="card padded plan-card" aria-label="Site ${site.name}">
    <h3>${site.name}</h3>
    <p class="note">${flows.length ? withCommas(flows) : "Runs nothing"}</p>
    ${usageBar("Cores", site.cores, rough)} ${usageBar("Memory", site.memory, bytes)} ${usageBar("Bandwidth", site.bandwidth, traffic)}
    ${reasons({ cores: site.cores, memory: site.memory, bandwidth: site.bandwidth })}
  </section>`;
}

/** @param {Plan["links"][number]} link */
function linkCard({ stream, from, broker, to, written, read }) {
  return html`<section class="card padded plan-card" aria-label="Link ${stream} to ${to}">
    <h3>${from} → ${to}</h3>
    <p class="note">${stream} · broker at ${broker}</p>
    ${usageBar(`Written at ${from}`, written, traffic)} ${usageBar(`Read at ${to}`, read, traffic)} ${reasons({ writing: written, reading: read })}
  </section>`;
}

/** @param {Record<string, Usage>} usages */
function reasons(usages) {
  const all = new Set(Object.values(usages).flatMap((usage) => usage.unmeasured ?? []));
  return [...all].map((reason) => {
    const names = Object.keys(usages).filter((name) => usages[name]?.unmeasured === reason);
    return html`<p class="note unmeasured">No measure of ${EITHER.format(names)}, since ${reason}.</p>`;
  });
}

/** @type {(amount: number, limit: number | null, format: Format) => string} */
function againstLimit(amount, limit, format) {
  if (limit === null) return "no limit";
  if (amount > limit) return `over its limit of ${format(limit)}`;
  const percent = amount ? (100 * amount) / limit : 0;
  return `${percent > 0 && percent < 1 ? "<1" : Math.round(percent)}% of ${format(limit)}`;
}

/** @type {(label: string, usage: Usage, format: Format) => unknown} */
function usageBar(label, { limit, predicted, measured }, format) {
  const scale = Math.max(limit ?? 0, predicted, measured ?? 0) || 1;
  /** @param {number} amount */
  const width = (amount) => `${amount > 0 ? Math.max(0.8, (100 * amount) / scale) : 0}%`;
  const amount = measured ?? predicted;
  return html`<div class="usage ${limit !== null && amount > limit ? "over" : ""}">
    <p><strong>${label}</strong><span class="note">${againstLimit(amount, limit, format)}</span></p>
    ${
      limit === null
        ? nothing
        : html`<svg height="13" width="100%" aria-hidden="true">
      <rect class="track" width="100%" height="13" rx="3" />
      <rect class="predicted" width=${width(predicted)} height=${measured === null ? 13 : 6} rx="2" />
      <rect class="measured" y="7" width=${width(measured ?? 0)} height="6" rx="2" />
    </svg>`
    }
    <p class="note"><span>${format(predicted)} predicted</span><span>${measured === null ? "not measured" : `${format(measured)} measured`}</span></p>
  </div>`;
}
