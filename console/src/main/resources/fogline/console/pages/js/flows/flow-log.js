/** @import { Flow, Graph, Rejects, Run } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, file, get, path } from "../api.js";
import { redraw } from "../redraw.js";
import { ask, reportFailure } from "../widgets/dialog.js";
import { download } from "../widgets/forms.js";
import { badge, rejectList, table, tabs } from "../widgets/pieces.js";
import { clock, count, duration, secondsSince, sentence } from "../widgets/words.js";

const SHOWN = 25;

/** @typedef {"rejects" | "runs" | "schedules" | "notices"} Tab */

/** What has happened to a flow, and what will. */
export class FlowLog {
  /** @type {Tab} */
  #tab = "rejects";
  /** @type {Rejects} */
  #rejects = { kept_in: null, rejects: [] };
  /** @type {Run[]} */
  #runs = [];
  /** Reading files costs the flow time, and moving text cannot be read, so lists change only this often. */
  #nextReading = 0;
  #name;
  #canFire;

  /** @param {string} name @param {boolean} canFire */
  constructor(name, canFire) {
    this.#canFire = canFire;
    this.#name = name;
  }

  /** @param {Flow} flow */
  async refresh(flow) {
    const firstRejects = flow.counts.rejected > 0 && this.#rejects.rejects.length === 0;
    if (Date.now() < this.#nextReading && !firstRejects) return;
    this.#nextReading = Date.now() + 5000;
    if (this.#tab === "rejects") this.#rejects = await get(path`flows/${this.#name}/rejects?limit=${SHOWN}`);
    if (this.#tab === "runs")
      this.#runs = /** @type {{ runs: Run[] }} */ (await get(path`flows/${this.#name}/runs?limit=${SHOWN}`)).runs;
  }

  /** @type {(flow: Flow, graph: Graph) => unknown} */
  view(flow, graph) {
    /** @type {[Tab, string][]} */
    const labels = [
      ["rejects", "Rejects"],
      ["runs", "Runs"],
      ["schedules", "Schedules"],
      ["notices", `Notices${flow.notices.length ? ` (${flow.notices.length})` : ""}`],
    ];
    /** @param {Tab} tab */
    const choose = (tab) => {
      this.#tab = tab;
      this.#nextReading = 0;
      redraw();
      this.refresh(flow).then(redraw, redraw);
    };
    const views = {
      rejects: () => this.#rejectsView(flow),
      runs: () => runsView(this.#runs),
      schedules: () => schedulesView(flow, graph, this.#canFire),
      notices: () => noticesView(flow),
    };
    return html`<section class="card">${tabs(labels, this.#tab, choose)}${views[this.#tab]()}</section>`;
  }

  /** @param {Flow} flow */
  #rejectsView(flow) {
    const { kept_in: elsewhere, rejects } = this.#rejects;
    if (elsewhere) return nothingHere(`This flow sends its rejects to ${elsewhere}.`);
    if (rejects.length === 0)
      return nothingHere(
        flow.counts.rejected ? "They show after the next checkpoint." : "No record has been set aside.",
      );
    const save = () =>
      file(path`flows/${this.#name}/rejects.jsonl`).then(
        (lines) => download("rejects.jsonl", lines),
        (error) => reportFailure("The rejects were not downloaded", error),
      );
    return html`<div class="heading padded">
        <p class="note">The latest ${count(rejects.length)}, newest first.</p>
        <div class="actions"><button @click=${save}>Download all</button></div>
      </div>
      ${rejectList(rejects.toReversed())}`;
  }
}

/** @param {Run[]} runs */
function runsView(runs) {
  if (runs.length === 0)
    return nothingHere("The journal has no runs. A flow keeps one if it has a schedule or slow steps.");
  return table(
    ["Run", "Name", "Outcome", "Started", "Took", "Steps"],
    runs
      .toReversed()
      .map((run) => [
        run.run,
        run.name,
        badge(run.outcome === "done" ? "good" : run.outcome === "running" ? "neutral" : "bad", run.outcome),
        clock(run.started),
        run.seconds === null ? "–" : duration(run.seconds),
        html`<span class="note">${run.rejects[0] ? sentence(`${run.rejects[0].step}: ${run.rejects[0].reason}`) : run.steps.map((step) => step.step).join(" → ")}</span>`,
      ]),
    [4],
  );
}

/** @type {(flow: Flow, graph: Graph, canFire: boolean) => unknown} */
function schedulesView(flow, graph, canFire) {
  const schedules = graph.steps.filter((step) => step.verb === "schedule");
  if (schedules.length === 0) return nothingHere("This flow has no schedule.");
  /** @param {string} step */
  const fire = (step) =>
    ask({
      title: `Run ${step} now?`,
      body: "It starts one run, besides those of its schedule.",
      button: "Run now",
      act: () => call("POST", path`flows/${flow.name}/runs`, { step }),
    });
  return table(
    ["Step", "Schedule", "Next", "Then", ""],
    schedules.map(({ name, summary, firings: [next, ...later] }) => [
      name,
      html`<code>${summary}</code>`,
      next && flow.state === "running"
        ? html`${clock(next)} <span class="note">in ${duration(Math.max(1, -secondsSince(next)))}</span>`
        : "–",
      html`<span class="note">${flow.state === "running" ? later.slice(0, 2).map(clock).join("; ") : "The flow is not running."}</span>`,
      flow.state === "running" && canFire ? html`<button @click=${() => fire(name)}>Run now</button>` : nothing,
    ]),
  );
}

/** @param {Flow} flow */
function noticesView({ notices }) {
  if (notices.length === 0) return nothingHere("The flow has had nothing to say.");
  return table(
    ["Time", "Node", "Notice"],
    notices
      .toReversed()
      .map(({ time, node, text }) => [clock(time), node, html`<span class="wraps">${sentence(text)}</span>`]),
  );
}

/** @param {string} text */
function nothingHere(text) {
  return html`<p class="note padded">${text}</p>`;
}
