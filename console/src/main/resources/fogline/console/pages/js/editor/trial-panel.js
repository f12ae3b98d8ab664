/** @import { Draft, Graph, Trial } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call } from "../api.js";
import { typed } from "../widgets/forms.js";
import { banner, recordTable, rejectList } from "../widgets/pieces.js";
import { Runner } from "../widgets/runner.js";
import { several } from "../widgets/words.js";

/** Runs a draft on pasted records. */
export class TrialPanel {
  /** @type {Map<string, string>} */
  #pasted = new Map();
  /** @type {Runner<Trial>} */
  #runner = new Runner();

  /** @type {(draft: Draft, graph: Graph | null, ready: boolean) => unknown} */
  view(draft, graph, ready) {
    const steps = graph?.steps ?? [];
    const sources = steps.filter((step) => step.kind === "source");
    const acting = steps
      .filter((step) => ["call", "exec", "query", "java"].includes(step.verb))
      .map((step) => step.name);
    const version = JSON.stringify(draft);
    const run = () => {
      const records = Object.fromEntries(sources.map(({ name }) => [name, this.#pasted.get(name) ?? ""]));
      this.#runner.run(version, () => call("POST", "drafts/trial", { ...draft, records }));
    };
    return html`<div class="padded stack scrolls">
      ${sources.map(
        ({ name, fields }) => html`<label class="field">
          <span>Records for ${name} <small>JSON Lines, or CSV with a header</small></span>
          <textarea class="code" rows="4" spellcheck="false" placeholder=${`{${fields.map((field) => `${JSON.stringify(field.name)}: …`).join(", ")}}`}
            .value=${this.#pasted.get(name) ?? ""} @input=${(/** @type {Event} */ event) => this.#pasted.set(name, typed(event))}></textarea>
        </label>`,
      )}
      ${acting.length ? banner("warning", `${acting.join(", ")} will really run, with any effects outside Fogline.`) : nothing}
      <div class="heading">
        ${this.#runner.button(ready, run)}
        <span class="note">No source is read, and no sink is written.</span>
      </div>
      ${this.#runner.outcome(version, trialResults)}
    </div>`;
  }
}

/**
 * The last step's records are what most people want, so only those start open.
 * @param {Trial} trial
 */
export function trialResults({ outputs, rejects, rejected }) {
  return html`
    ${outputs.map(
      ({ step, records }, index) => html`<details ?open=${index === outputs.length - 1}>
        <summary><strong>${step}</strong> <span class="note">${several(records.total, "record")}</span></summary>
        ${records.total ? recordTable(records) : nothing}
      </details>`,
    )}
    ${rejects.length ? html`<h3 class="warning-text">${several(rejected, "reject")}${rejected > rejects.length ? `, of which these are the first ${rejects.length}` : ""}</h3>${rejectList(rejects)}` : nothing}
  `;
}
