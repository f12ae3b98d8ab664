/** @import { About, Flow } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, path } from "../api.js";
import { endWith } from "../farewell.js";
import { ask } from "../widgets/dialog.js";

/** @type {(flow: Flow, about: About) => unknown} */
export function flowActions(flow, about) {
  const active = flow.state === "running" || flow.state === "starting";
  const edit = html`<a class="button" href=${path`#/edit/${flow.name}`}>${about.mode === "site" ? "Edit" : "Try changes"}</a>`;
  const stopping = active ? html`<button @click=${() => stop(flow, about)}>Stop</button>` : nothing;
  if (about.mode === "run") return html`${edit}${stopping}`;
  const resting = !active && flow.state !== "stopping";
  return html`
    ${edit}
    ${flow.state === "moved" ? nothing : html`<button @click=${() => move(flow)}>Move</button>`}
    ${stopping}
    ${resting ? html`<button @click=${() => remove(flow)}>Remove</button>` : nothing}
    ${resting && flow.state !== "moved" ? html`<button class="primary" @click=${() => start(flow)}>Start</button>` : nothing}
  `;
}

/** @type {(flow: Flow, about: About) => Promise<void>} */
async function stop({ name }, about) {
  const stopped = await ask({
    title: `Stop ${name}?`,
    body: `It takes a last checkpoint, and can go on from there. Senders that cannot wait or replay lose what they send meanwhile.${about.mode === "run" ? " This console ends with it." : ""}`,
    button: "Stop",
    dangerous: true,
    act: () => call("POST", path`flows/${name}/stop`),
  });
  if (stopped && about.mode === "run") endWith(name);
}

/** @param {Flow} flow */
function start({ name, state }) {
  return ask({
    title: `Start ${name}?`,
    body:
      state === "finished"
        ? "It has finished, so it starts afresh, and may replace its earlier output."
        : "It goes on from its last checkpoint.",
    button: "Start",
    act: () => call("POST", path`flows/${name}/start`),
  });
}

/** @param {Flow} flow */
async function remove({ name }) {
  const removed = await ask({
    title: `Remove ${name}?`,
    body: "Its state, its rejects and any records that it has not delivered are deleted for good. Its output stays.",
    button: "Remove",
    dangerous: true,
    act: () => call("DELETE", path`flows/${name}`),
  });
  if (removed) location.hash = "#/flows";
}

/** @param {Flow} flow */
function move({ name }) {
  return ask({
    title: `Move ${name} to another site`,
    body: html`
      <p>It stops here and goes on there, with its state. If it cannot start there, it goes on here.</p>
      <label class="field"><span>A node of that site</span><input name="to" type="url" required placeholder="https://host:8080" /></label>
      <label class="field"><span>Its token</span><input name="token" type="password" autocomplete="off" /><small>If you leave it empty, this site's token is sent.</small></label>
    `,
    button: "Move",
    act: (form) => call("POST", path`flows/${name}/move`, { to: form.get("to"), token: form.get("token") }),
  });
}
