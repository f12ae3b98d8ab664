/** @import { SchemeRun, SchemeView } from "./scheme-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call } from "../api.js";
import { trialResults } from "../editor/trial-panel.js";
import { formValues, typed } from "../widgets/forms.js";
import { Runner } from "../widgets/runner.js";

/** Runs a stream step on sample records, or any other scheme from its `main`. */
export class RunPanel {
  /** @type {Runner<SchemeRun>} */
  #runner = new Runner();
  /** What was typed outlasts the fields, which go while the scheme has a hole. */
  #typed = { records: "", by: "" };

  /** @type {(text: string, inputs: SchemeView["inputs"], ready: boolean) => unknown} */
  view(text, inputs, ready) {
    /** @param {SubmitEvent} event */
    const run = (event) => {
      const { records = "", by = "" } = formValues(event);
      const keys = by
        .split(",")
        .map((field) => field.trim())
        .filter(Boolean);
      this.#runner.run(text, () => call("POST", "scheme-drafts/run", { text, records, by: keys }));
    };
    /** @type {(name: "records" | "by") => (event: Event) => void} */
    const keep = (name) => (event) => {
      this.#typed[name] = typed(event);
    };
    return html`<form class="padded stack scrolls" @submit=${run}>
      ${
        inputs
          ? html`<label class="field"><span>Sample records <small>JSON Lines, or CSV with a header</small></span>
            <textarea class="code" name="records" .value=${this.#typed.records} @input=${keep("records")} rows="3" required spellcheck="false" placeholder=${`{${inputs.map(({ name }) => `"${name}": …`).join(", ")}}`}></textarea></label>`
          : nothing
      }
      <div class="heading">
        ${this.#runner.button(ready)}
        ${inputs ? html`<label class="note">State for each <input class="code" name="by" .value=${this.#typed.by} @input=${keep("by")} placeholder="device" /></label>` : nothing}
        <span class="note">${ready ? (inputs ? "" : "Runs its main method.") : "It can run once it has no holes and no mistakes."}</span>
      </div>
      ${this.#runner.outcome(text, results)}
    </form>`;
  }
}

/** @param {SchemeRun} run */
function results({ trial, printed }) {
  return [
    trial ? trialResults(trial) : nothing,
    printed ? html`<pre class="records padded" aria-label="Printed">${printed}</pre>` : nothing,
  ];
}
