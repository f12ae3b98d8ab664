import { html, render } from "../../lib/lit-html.js";
import { redraw } from "../redraw.js";
import { formData } from "./forms.js";
import { complaintNote } from "./pieces.js";
import { sentence } from "./words.js";

/**
 * Asks before an action, and stays open until that has succeeded, so that a refusal shows beside what was typed.
 * @param {{ title: string, body: unknown, button: string, dangerous?: boolean, act: (form: FormData) => Promise<unknown> }} question
 * @returns {Promise<boolean>} whether it was done
 */
export function ask({ title, body, button, dangerous = false, act }) {
  const dialog = document.createElement("dialog");
  dialog.ariaLabel = title;
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    const form = formData(event);
    draw(true, "");
    try {
      await act(form);
      dialog.close("done");
    } catch (error) {
      draw(false, messageOf(error));
    }
  };
  /** @type {(busy: boolean, complaint: string) => void} */
  const draw = (busy, complaint) => {
    const form = html`
      <form @submit=${submit}>
        <h2>${title}</h2>
        ${typeof body === "string" ? html`<p>${body}</p>` : body}
        ${complaintNote(complaint)}
        <div class="actions">
          <button type="button" @click=${() => dialog.close()}>${busy ? "Close" : "Cancel"}</button>
          <button class=${dangerous ? "danger" : "primary"} ?disabled=${busy}>${busy ? "Working…" : button}</button>
        </div>
      </form>
    `;
    render(form, dialog);
  };
  draw(false, "");
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      redraw();
      resolve(dialog.returnValue === "done");
    });
  });
}

/** @type {(title: string, body: string, button: string) => Promise<boolean>} */
export function confirm(title, body, button) {
  return ask({ title, body, button, dangerous: true, act: async () => {} });
}

/** @type {(title: string, error: unknown) => Promise<boolean>} */
export function reportFailure(title, error) {
  return ask({ title, body: messageOf(error), button: "OK", act: async () => {} });
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}
