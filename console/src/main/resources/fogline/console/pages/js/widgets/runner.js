import { html, nothing } from "../../lib/lit-html.js";
import { redraw } from "../redraw.js";
import { messageOf } from "./dialog.js";
import { banner } from "./pieces.js";

/**
 * The button that tries a draft out, and what came of its last run.
 * @template Result
 */
export class Runner {
  /** @type {{ version: string, result: Result } | null} */
  #last = null;
  #complaint = "";
  #busy = false;

  /** @param {string} version whatever differs once the draft has changed @param {() => Promise<Result>} work */
  async run(version, work) {
    if (this.#busy) return;
    this.#busy = true;
    redraw();
    try {
      this.#last = { version, result: await work() };
      this.#complaint = "";
    } catch (error) {
      this.#complaint = messageOf(error);
    }
    this.#busy = false;
    redraw();
  }

  /** @param {boolean} ready @param {() => void} [click] not needed where it submits a form */
  button(ready, click) {
    return html`<button class="primary" ?disabled=${!ready} aria-disabled=${this.#busy} @click=${click}>${this.#busy ? "Running…" : "Run"}</button>`;
  }

  /** @param {string} version @param {(result: Result) => unknown} view */
  outcome(version, view) {
    if (this.#complaint) return banner("bad", this.#complaint);
    if (!this.#last) return nothing;
    const outdated = this.#last.version !== version;
    return [
      outdated ? banner("warning", "These results are from before your last change.") : nothing,
      view(this.#last.result),
    ];
  }
}
