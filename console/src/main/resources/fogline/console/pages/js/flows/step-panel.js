/** @import { Flow, GraphStep, Records } from "../api-types.js" */
/** @import { Trend } from "./trend.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { get, path } from "../api.js";
import { redraw } from "../redraw.js";
import { icon } from "../widgets/icons.js";
import { figure, recordTable, withCommas } from "../widgets/pieces.js";
import { bytes, count, duration, rate, secondsSince } from "../widgets/words.js";

/** @type {Record<string, string>} */
const GAUGES = {
  spool_bytes: "In its spool",
  outbox_bytes: "In its outbox",
  backlog_records: "Records in hand",
  backlog_bytes: "Waiting on disk",
  lag_records: "Records behind",
  lag_messages: "Messages behind",
  link_bytes_per_second: "Bytes a second on its link",
};

/** One step's figures, and a sample of its records. */
export class StepPanel {
  /** @type {Records | null} */
  #sample = null;
  #paused = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {Flow} flow */
  async refresh(flow) {
    if (this.#paused || flow.state !== "running" || !flow.steps.some((step) => step.name === this.name)) return;
    /** @type {Records} */
    const sample = await get(path`flows/${flow.name}/steps/${this.name}/sample`);
    if (sample.rows.length > 0 && !this.#paused) this.#sample = sample;
  }

  /** @type {(step: GraphStep, flow: Flow, trend: Trend, close: () => void) => unknown} */
  view(step, flow, trend, close) {
    const figures = trend.step(this.name);
    const latency = trend.latency(this.name);
    const running = flow.state === "running";
    const pause = () => {
      this.#paused = !this.#paused;
      redraw();
    };
    return html`
      <aside class="step-panel" aria-label="Step ${step.name}">
        <div class="heading">
          <h2>${step.name}</h2>
          <code class="note">${step.verb} ${step.summary}</code>
          <div class="actions"><button class="quiet" aria-label="Close" @click=${close}>${icon("close")}</button></div>
        </div>
        ${
          figures
            ? html`<dl class="figures">
              ${figure("In", count(figures.records_in), running ? rate(trend.stepRate(this.name, (one) => one.records_in)) : "")}
              ${figure("Out", count(figures.records_out), running ? rate(trend.stepRate(this.name, (one) => one.records_out)) : "")}
              ${figure("Rejected", count(figures.rejects))}
              ${figure("Latency", latency === null ? "–" : duration(latency))}
              ${figure("Lag", running && figures.watermark ? duration(secondsSince(figures.watermark)) : "–")}
              ${figure("State", bytes(figures.state_bytes))}
              ${Object.entries(figures.gauges)
                .sort()
                .map(([name, value]) =>
                  figure(
                    GAUGES[name] ?? name.replaceAll("_", " "),
                    name.endsWith("_bytes") ? bytes(value) : count(value),
                  ),
                )}
            </dl>
            <p class="note">A step counts from the flow's last start. The totals above include the runs that it resumes.</p>`
            : nothing
        }
        <div class="heading">
          <h3>Records ${step.kind === "sink" ? "arriving" : "leaving"}</h3>
          ${this.#sample && running ? html`<div class="actions"><button aria-pressed=${this.#paused} @click=${pause}>${this.#paused ? "Resume" : "Pause"}</button></div>` : nothing}
        </div>
        ${
          this.#sample
            ? recordTable({ ...this.#sample, total: 0 })
            : html`<p class="note">${running ? "Waiting for the next ones…" : "The flow is not running."} Their fields are ${withCommas(step.fields.map((field) => html`<code>${field.name}</code>`))}.</p>`
        }
      </aside>
    `;
  }
}
