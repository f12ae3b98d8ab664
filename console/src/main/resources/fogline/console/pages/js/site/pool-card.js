/** @import { History, Pool } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, path } from "../api.js";
import { ask } from "../widgets/dialog.js";
import { badge } from "../widgets/pieces.js";
import { count, rough, sentence, timeOfDay } from "../widgets/words.js";

const CHANGES_SHOWN = 5;

/** @type {(pool: Pool, history: History, namesNode: boolean) => unknown} */
export function poolCard(pool, history, namesNode) {
  const { flow, step, node, workers, size, explanation, queued, running } = pool;
  const past = history.pools.find((one) => one.flow === flow && one.step === step && one.node === node);
  const lines = past && {
    times: past.times,
    series: [{ label: "Workers", values: past.sizes, colour: "--accent" }],
    format: rough,
    stepped: true,
  };
  return html`<section class="card padded" aria-label="Pool of ${step} in ${flow}">
    <div class="heading">
      <h3><a href=${path`#/flows/${flow}`}>${flow}</a> · ${step}</h3>
      ${badge("neutral", workers === null ? "Sizes itself" : `Fixed at ${workers}`)}
      <div class="actions"><button @click=${() => resize(pool)}>Set the size</button></div>
    </div>
    <p><strong>${rough(size)} ${size === 1 ? "worker" : "workers"}:</strong> ${explanation}</p>
    <p class="note">${count(running)} at work · ${count(queued)} waiting${namesNode ? ` · on ${node}` : ""}</p>
    ${lines ? html`<fog-chart role="img" aria-label="Its size over the last minutes" .lines=${lines}></fog-chart>` : nothing}
    ${
      past?.changes.length
        ? html`<details>
          <summary>Latest changes</summary>
          ${past.changes
            .slice(-CHANGES_SHOWN)
            .toReversed()
            .map(
              (change) =>
                html`<p class="note">${timeOfDay(change.time)} · to ${rough(change.size)} · ${sentence(change.reason)}</p>`,
            )}
        </details>`
        : nothing
    }
  </section>`;
}

/** @param {Pool} pool */
function resize({ flow, step, workers, size }) {
  /** @param {Event} event */
  const fix = (event) => /** @type {HTMLElement} */ (event.target).closest("label")?.querySelector("input")?.click();
  return ask({
    title: `Workers for ${step}`,
    body: html`
      <label class="choice"><input type="radio" name="fixed" value="" ?checked=${workers === null} /><span>Let the pool size itself</span></label>
      <label class="choice"><input type="radio" name="fixed" value="yes" ?checked=${workers !== null} />
        <span>Fix it at <input name="workers" type="number" min="1" required aria-label="Workers" value=${workers ?? Math.max(1, Math.round(size))} @input=${fix} /> on each node</span></label>
      <p class="note">It takes effect at once, and holds until the flow is deployed or run anew.</p>
    `,
    button: "Apply",
    act: (form) =>
      call("PUT", path`flows/${flow}/pools/${step}`, { workers: form.get("fixed") ? form.get("workers") : "auto" }),
  });
}
