/** @import { About, History, Member, Pool } from "../api-types.js" */
import { repeat } from "../../lib/directives/repeat.js";
import { html, nothing } from "../../lib/lit-html.js";
import { call, get, path } from "../api.js";
import "../widgets/chart.js";
import { ask } from "../widgets/dialog.js";
import { badge, emptiness, withCommas } from "../widgets/pieces.js";
import { bytes, percent, several } from "../widgets/words.js";
import { poolCard } from "./pool-card.js";

/** Pools size themselves to keep a node under this share of its cores and memory. */
const LIMIT = 0.85;

export class NodesPage {
  title = "Nodes";
  /** @type {[Member[], Pool[], History] | null} */
  #known = null;
  #about;

  /** @param {About} about */
  constructor(about) {
    this.#about = about;
  }

  async refresh() {
    this.#known = await Promise.all([get("nodes"), get("pools"), get("history")]);
  }

  view() {
    if (!this.#known) return nothing;
    const [nodes, pools, history] = this.#known;
    return html`
      <div class="heading"><h1>Nodes</h1><p class="note">${several(nodes.length, "node")}, ${several(
        nodes.reduce((sum, node) => sum + (node.load?.cores ?? 0), 0),
        "core",
      )}</p></div>
      <div class="cards">${repeat(
        nodes,
        (node) => node.address,
        (node) => this.#card(node, nodes.length, history),
      )}</div>
      <h2>Worker pools</h2>
      ${
        pools.length
          ? html`<div class="cards">${repeat(
              pools,
              ({ flow, step, node }) => JSON.stringify([flow, step, node]),
              (pool) => poolCard(pool, history, nodes.length > 1),
            )}</div>`
          : html`<section class="card">${emptiness("No pools", html`Slow steps such as <code>call</code>, <code>exec</code> and <code>java</code> each get one while they run.`)}</section>`
      }
    `;
  }

  /** @type {(node: Member, members: number, history: History) => unknown} */
  #card(node, members, history) {
    const { address, load, home_of: flows } = node;
    const past = history.nodes.find((one) => one.address === address);
    const lines = past && {
      times: past.times,
      series: [
        { label: "CPU", values: past.cpu, colour: "--accent" },
        { label: "Memory", values: past.memory, colour: "--hue-1" },
      ],
      format: percent,
      top: 1,
      limit: LIMIT,
    };
    const strained = load && Math.max(load.cpu, load.heap_used / load.heap_limit) > LIMIT;
    return html`<section class="card padded" aria-label="Node ${address}">
      <div class="heading">
        <h3>${address}</h3>
        ${load ? badge(strained ? "warning" : "good", strained ? "Near its limit" : "Up") : badge("bad", "Not answering")}
        ${
          this.#about.mode === "site"
            ? html`<div class="actions">
              <button ?disabled=${members === 1} title=${members === 1 ? "No other node could take its work" : nothing} @click=${() => drain(node)}>Drain</button>
              <button @click=${() => shutDown(node, members)}>Shut down</button>
            </div>`
            : nothing
        }
      </div>
      <p class="note">
        ${load ? `${several(load.cores, "core")} · ${bytes(load.heap_used)} of ${bytes(load.heap_limit)} memory` : nothing}
        ${flows.length ? html` · home of ${withCommas(flows.map((flow) => html`<a href=${path`#/flows/${flow}`}>${flow}</a>`))}` : nothing}
      </p>
      ${lines ? html`<fog-chart role="img" aria-label="CPU and memory over the last minutes" .lines=${lines}></fog-chart>` : nothing}
    </section>`;
  }
}

/** @param {Member} node */
function drain({ address, api }) {
  return ask({
    title: `Drain ${address}?`,
    body: `Its flows take a checkpoint and move to the other nodes. Then it exits, and cannot be started from here.${servesThisPage(api)}`,
    button: "Drain",
    act: () => call("POST", path`nodes/${address}/drain`),
  });
}

/** @type {(node: Member, members: number) => Promise<boolean>} */
function shutDown({ address, api }, members) {
  const fate =
    members === 1
      ? "It is the last node, so all flows halt until one is started again."
      : "The other nodes take over its flows.";
  return ask({
    title: `Shut down ${address}?`,
    body: `It exits after a last checkpoint, and cannot be started from here. ${fate}${servesThisPage(api)}`,
    button: "Shut down",
    dangerous: true,
    act: () => call("POST", path`nodes/${address}/shutdown`),
  });
}

/** @param {string} api */
function servesThisPage(api) {
  return api === location.origin ? " This page comes from that node, and will stop answering." : "";
}
