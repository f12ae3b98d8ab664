/** @import { About, Edge, Flow, Graph, GraphStep } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { get, path } from "../api.js";
import { redraw } from "../redraw.js";
import "../widgets/graph-view.js";
import { badge, banner, figure } from "../widgets/pieces.js";
import { ago, count, duration, rate, secondsSince, sentence } from "../widgets/words.js";
import { flowActions } from "./flow-actions.js";
import { FlowLog } from "./flow-log.js";
import { health } from "./health.js";
import { StepPanel } from "./step-panel.js";
import { Trend } from "./trend.js";

export class FlowPage {
  /** @type {Flow | null} */
  #flow = null;
  /** @type {Graph | null} */
  #graph = null;
  /** @type {StepPanel | null} */
  #panel = null;
  #trend = new Trend();
  #about;
  #log;

  /** @param {string} name @param {About} about */
  constructor(name, about) {
    this.title = name;
    this.#about = about;
    this.#log = new FlowLog(name, about.mode === "site");
  }

  async refresh() {
    /** @type {Flow} */
    const flow = await get(path`flows/${this.title}`);
    const hasFired = this.#graph?.steps.some(({ firings: [next] }) => next && secondsSince(next) > 0);
    if (!this.#graph || flow.revision !== this.#flow?.revision || hasFired) {
      this.#graph = await get(path`flows/${this.title}/graph`);
    }
    this.#flow = flow;
    this.#trend.add(flow);
    redraw();
    await Promise.all([this.#log.refresh(flow), this.#panel?.refresh(flow)]);
  }

  view() {
    const [flow, graph] = [this.#flow, this.#graph];
    if (!flow || !graph) return nothing;
    const { tone, label } = health(flow, this.#trend);
    /** @param {keyof Flow["counts"]} what */
    const pace = (what) => (flow.state === "running" ? rate(this.#trend.rate(what)) : "");
    const picture = {
      graph,
      selected: this.#panel?.name ?? null,
      flag: (/** @type {GraphStep} */ step) => this.#flag(step, flow),
      traffic: (/** @type {Edge} */ edge) => this.#traffic(edge, graph, flow),
    };
    const selected = graph.steps.find((step) => step.name === picture.selected);
    return html`
      <div class="heading">
        <h1>${flow.name}</h1>
        ${badge(tone, label)}
        <div class="actions">${flowActions(flow, this.#about)}</div>
      </div>
      ${this.#alerts(flow)}
      <dl class="figures card">
        ${figure("Read", count(flow.counts.read), pace("read"))}
        ${figure("Written", count(flow.counts.written), pace("written"))}
        ${figure("Rejected", count(flow.counts.rejected), flow.counts.rejected ? pace("rejected") : "")}
        ${flow.since ? figure("Started", ago(flow.since)) : nothing}
        ${flow.home && this.#about.mode === "site" ? figure("Home node", flow.home) : nothing}
      </dl>
      <section class="card stage ${graph.height > 260 ? "tall" : ""}">
        <fog-graph .picture=${picture} @pick=${(/** @type {CustomEvent<string>} */ event) => this.#select(event.detail)}></fog-graph>
        ${selected ? this.#panel?.view(selected, flow, this.#trend, () => this.#select(null)) : html`<p class="hint note">Choose a step to see its figures and records.${flow.state === "running" ? "" : " The edges count from the last start."}</p>`}
      </section>
      ${this.#log.view(flow, graph)}
    `;
  }

  /** @param {Flow} flow */
  #alerts(flow) {
    /** @param {string} name */
    const link = (name) => html`<button class="link" @click=${() => this.#select(name)}>${name}</button>`;
    if (flow.state !== "running")
      return flow.message ? banner(flow.state === "failed" ? "bad" : "neutral", sentence(flow.message)) : nothing;
    return [
      ...flow.steps.map(({ name, trouble }) =>
        trouble
          ? banner(
              "bad",
              html`${link(name)} has been disrupted for ${duration(Math.max(1, secondsSince(trouble.since)))}: ${trouble.text}`,
            )
          : nothing,
      ),
      flow.bottleneck && !this.#trend.step(flow.bottleneck)?.trouble
        ? banner(
            "warning",
            html`${link(flow.bottleneck)} is the bottleneck: records wait before it, and the steps after it keep up.`,
          )
        : nothing,
    ];
  }

  /** @type {(step: GraphStep, flow: Flow) => { tone: string, label: string } | null} */
  #flag({ name }, flow) {
    const step = this.#trend.step(name);
    if (flow.state === "running" && step?.trouble) return { tone: "bad", label: "Disrupted" };
    if (flow.state === "running" && name === flow.bottleneck) return { tone: "warning", label: "Bottleneck" };
    return step?.rejects ? { tone: "noted", label: `${count(step.rejects)} rejected` } : null;
  }

  /**
   * A running flow shows rates, and any other its totals.
   * @type {(edge: Edge, graph: Graph, flow: Flow) => { label: string, flowing: boolean }}
   */
  #traffic({ from, branch }, graph, flow) {
    const name = graph.steps.find((step) => step.name === from)?.branches[branch];
    const lead = name ? `${name} ` : "";
    if (flow.state !== "running") {
      const total = this.#trend.step(from)?.records_by_branch[branch];
      return { label: lead + (total === undefined ? "" : count(total)), flowing: false };
    }
    const perSecond = this.#trend.stepRate(from, (step) => step.records_by_branch[branch] ?? 0);
    return { label: lead + rate(perSecond), flowing: Boolean(perSecond) };
  }

  /** @param {string | null} step */
  #select(step) {
    /** @type {SVGElement | null} */
    const box = document.querySelector("fog-graph .selected");
    if (step === null) box?.focus();
    this.#panel = step === null ? null : new StepPanel(step);
    redraw();
  }
}
