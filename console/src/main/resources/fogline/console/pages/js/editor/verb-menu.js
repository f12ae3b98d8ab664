/** @import { Verb } from "../api-types.js" */
import { html } from "../../lib/lit-html.js";
import { typed } from "../widgets/forms.js";
import { help } from "../widgets/pieces.js";

/**
 * Radio buttons named "verb", under a box that narrows them.
 * @param {Verb[]} verbs
 */
export function verbMenu(verbs) {
  return html`
    <input type="search" aria-label="Find a step" placeholder="Find a step" autocomplete="off" @input=${narrow} />
    <div class="menu verbs">
      ${verbs
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(
          ({ name, help: text }) =>
            html`<label class="choice"><input type="radio" name="verb" value=${name} required /><strong>${name}</strong> <span>${help(text.split(/(?<=\.) /)[0] ?? "")}</span></label>`,
        )}
    </div>
  `;
}

/**
 * It also chooses the best match, so that Enter goes on with that.
 * @param {Event} event
 */
function narrow(event) {
  const words = typed(event).trim().toLowerCase();
  const form = /** @type {HTMLFormElement} */ (/** @type {HTMLInputElement} */ (event.target).form);
  for (const label of form.querySelectorAll("label")) label.hidden = !label.textContent?.toLowerCase().includes(words);
  const shown = [...form.querySelectorAll("input")].filter((input) => input.closest("label")?.hidden === false);
  const best = shown.find(({ value }) => value.startsWith(words)) ?? shown[0];
  for (const radio of form.querySelectorAll("input")) radio.checked = radio === best;
  best?.scrollIntoView({ block: "nearest" });
}
