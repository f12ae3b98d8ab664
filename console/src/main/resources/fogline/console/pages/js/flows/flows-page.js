/** @import { About, Flow } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { get, path } from "../api.js";
import { icon } from "../widgets/icons.js";
import { badge, emptiness, sparkline, table } from "../widgets/pieces.js";
import { ago, count, rate, several, shortened } from "../widgets/words.js";
import { health } from "./health.js";
import { Trend } from "./trend.js";

export class FlowsPage {
  title = "Flows";
  /** @type {{ flow: Flow, trend: Trend }[] | null} */
  #flows = null;
  #about;

  /** @param {About} about */
  constructor(about) {
    this.#about = about;
  }

  async refresh() {
    /** @type {Flow[]} */
    const flows = await get("flows");
    this.#flows = flows.map((flow) => {
      const trend = this.#flows?.find((known) => known.flow.name === flow.name)?.trend ?? new Trend();
      trend.add(flow);
      return { flow, trend };
    });
    if (this.#about.mode === "run" && flows[0]) location.replace(path`#/flows/${flows[0].name}`);
  }

  view() {
    if (!this.#flows) return nothing;
    const create = html`<a class="button primary" href="#/edit">${icon("plus")}New flow</a>`;
    const rows = this.#flows.map((one) => ({ ...one, ...health(one.flow, one.trend) }));
    const failing = rows.filter((row) => row.tone === "bad").length;
    // Only failing flows move up, so that rows do not jump about under the pointer.
    rows.sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad"));
    return html`
      <div class="heading">
        <h1>Flows</h1>
        ${rows.length ? html`<p class="note">${several(rows.length, "flow")}${failing ? `, ${failing} in need of attention` : ""}</p><div class="actions">${create}</div>` : nothing}
      </div>
      <section class="card flow-list">
        ${
          rows.length === 0
            ? emptiness(
                "No flows yet",
                html`Write one here, or send one with <code>fogline deploy flow.yaml</code>.`,
                create,
              )
            : table(
                ["Flow", "State", "Trend", "In", "Out", "Read", "Rejected", "Started"],
                rows.map(({ flow, trend, tone, label, detail }) => [
                  html`<a class="strong" href=${path`#/flows/${flow.name}`}>${flow.name}</a>`,
                  html`${badge(tone, label)} <span class="note detail" title=${detail}>${shortened(detail, 110)}</span>`,
                  flow.state === "running" ? sparkline(trend.rates("read")) : nothing,
                  rate(flow.state === "running" ? trend.rate("read") : null),
                  rate(flow.state === "running" ? trend.rate("written") : null),
                  count(flow.counts.read),
                  html`<span class=${flow.counts.rejected ? "warning-text" : "note"}>${count(flow.counts.rejected)}</span>`,
                  flow.since ? html`<span class="note">${ago(flow.since)}</span>` : nothing,
                ]),
                [3, 4, 5, 6, 7],
              )
        }
      </section>
    `;
  }
}
