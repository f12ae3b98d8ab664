/** @import { Draft, Flow } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, get } from "../api.js";
import { ask } from "../widgets/dialog.js";
import { banner } from "../widgets/pieces.js";

/** @type {(draft: Draft, name: string) => Promise<boolean>} */
export async function deploy(draft, name) {
  /** @type {Flow[]} */
  const flows = await get("flows");
  const replaces = flows.some((flow) => flow.name === name);
  const body = html`
    ${replaces && name !== draft.base ? banner("warning", html`The site already has a flow called <strong>${name}</strong>. This one takes its place.`) : nothing}
    ${draft.base !== null && name !== draft.base ? banner("warning", html`Its name has changed, so <strong>${draft.base}</strong> stays as it is, and this is another flow.`) : nothing}
    ${
      replaces
        ? html`<label class="choice"><input type="radio" name="fresh" value="" checked /><span><strong>Keep its state.</strong> It goes on from its last checkpoint. If the change does not fit that, nothing is changed.</span></label>
          <label class="choice"><input type="radio" name="fresh" value="yes" /><span><strong>Start afresh.</strong> Open windows, positions in its input and undelivered records are lost.</span></label>`
        : html`<p>It starts at once, and the site keeps it running.</p>`
    }
  `;
  return ask({
    title: `Deploy ${name}?`,
    body,
    button: "Deploy",
    act: (form) => call("POST", "drafts/deploy", { ...draft, fresh: Boolean(form.get("fresh")) }),
  });
}
