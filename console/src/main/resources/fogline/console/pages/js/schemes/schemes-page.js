/** @import { SavedScheme } from "./scheme-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, get, path } from "../api.js";
import { ask } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { emptiness, table } from "../widgets/pieces.js";
import { clock } from "../widgets/words.js";

export class SchemesPage {
  title = "Schemes";
  /** @type {SavedScheme[] | null} */
  #schemes = null;

  async refresh() {
    this.#schemes = await get("schemes");
  }

  view() {
    if (!this.#schemes) return nothing;
    const create = html`<a class="button primary" href="#/construct">${icon("plus")}New scheme</a>`;
    return html`
      <div class="heading"><h1>Schemes</h1><div class="actions">${this.#schemes.length ? create : nothing}</div></div>
      <section class="card">
        ${
          this.#schemes.length === 0
            ? emptiness(
                "No schemes yet",
                "A scheme states a calculation in plain words. It runs as a step of a flow, and becomes Java or C++.",
                create,
              )
            : table(
                ["Scheme", "Saved", ""],
                this.#schemes.map(({ name, saved }) => [
                  html`<a class="strong" href=${path`#/construct/${name}`}>${name}</a>`,
                  html`<span class="note">${clock(saved)}</span>`,
                  html`<button aria-label="Delete ${name}" @click=${() => remove(name)}>Delete</button>`,
                ]),
                [2],
              )
        }
      </section>
    `;
  }
}

/** @param {string} name */
function remove(name) {
  return ask({
    title: `Delete ${name}?`,
    body: "It is deleted for good. Flows that were deployed with it keep their own copy.",
    button: "Delete",
    dangerous: true,
    act: () => call("DELETE", path`schemes/${name}`),
  });
}
