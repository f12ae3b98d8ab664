import { html } from "../lib/lit-html.js";
import { Refusal, signIn } from "./api.js";
import { redraw } from "./redraw.js";
import { formValues } from "./widgets/forms.js";
import { complaintNote } from "./widgets/pieces.js";

let complaint = "";

/** @param {() => void} onward */
export function signInForm(onward) {
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    try {
      await signIn(formValues(event).token?.trim() ?? "");
      complaint = "";
      onward();
    } catch (error) {
      complaint = error instanceof Refusal && error.status !== 401 ? error.message : "That is not the token.";
    }
    redraw();
  };
  return html`
    <main class="sign-in">
      <form class="card" @submit=${submit}>
        <h1 class="brand"><img src="logo.svg" alt="" />Fogline</h1>
        <label class="field">
          <span>Token</span>
          <input name="token" type="password" required autofocus autocomplete="current-password" />
          <small>The site's <code>FOGLINE_TOKEN</code>, or the file <code>token</code> in a node's data folder.</small>
        </label>
        ${complaintNote(complaint)}
        <button class="primary">Sign in</button>
      </form>
    </main>
  `;
}
