import { html } from "../lib/lit-html.js";
import { redraw } from "./redraw.js";

/** @type {string | null} */
let stopped = null;

/**
 * Under `run` the console ends with its flow, so nothing is left to ask.
 * @param {string} flow
 */
export function endWith(flow) {
  stopped = flow;
  redraw();
}

export function hasEnded() {
  return stopped !== null;
}

export function farewell() {
  return html`
    <main class="sign-in" tabindex="-1">
      <section class="card" role="status">
        <h1>This console has ended</h1>
        <p><strong>${stopped}</strong> was told to stop. Its terminal says how it ended, and the same command starts it again.</p>
      </section>
    </main>
  `;
}
