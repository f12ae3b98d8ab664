/** @import { Preview, SavedScheme } from "./scheme-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, get, path } from "../api.js";
import { startFlow } from "../editor/starting-text.js";
import { redraw } from "../redraw.js";
import "../widgets/code-editor.js";
import { ask, reportFailure } from "../widgets/dialog.js";
import { download } from "../widgets/forms.js";
import { icon } from "../widgets/icons.js";
import { badge, mistakeList, tabs } from "../widgets/pieces.js";
import { sentence, several } from "../widgets/words.js";
import { Chooser } from "./chooser.js";
import { RunPanel } from "./run-panel.js";
import { SchemeDraft } from "./scheme-draft.js";
import { schemeTree } from "./scheme-tree.js";

const ONE_HOLE = "?;\n";
const TYPING_PAUSE_MILLIS = 400;

export class ConstructorPage {
  /** @type {SchemeDraft | null} */
  #draft = null;
  #savedText = ONE_HOLE;
  /** @type {"tree" | "text"} */
  #tab = "tree";
  /** What has been typed as text, and is not yet in the draft. @type {string | null} */
  #typing = null;
  #timer = 0;
  #chooser = new Chooser();
  #runs = new RunPanel();
  #name;

  /** @param {string | null} name */
  constructor(name) {
    this.#name = name;
  }

  get title() {
    return this.#name ?? "New scheme";
  }

  async refresh() {
    if (!this.#draft && this.#name !== null)
      this.#savedText = /** @type {{ text: string }} */ (await get(path`schemes/${this.#name}`)).text;
    this.#draft ??= new SchemeDraft(this.#savedText);
    await this.#draft.catchUp();
  }

  hasUnsavedWork() {
    return this.#draft !== null && (this.#typing ?? this.#draft.text) !== this.#savedText;
  }

  view() {
    const draft = this.#draft;
    const view = draft?.view;
    if (!draft || !view) return nothing;
    const holes = view.tree?.holes.length ?? 0;
    const ready = holes === 0 && view.mistakes.length === 0;
    /** @param {"tree" | "text"} tab */
    const choose = (tab) => {
      this.#tab = tab;
      redraw();
    };
    return html`
      <div class="heading">
        <h1>${this.title}</h1>
        <span role="status">${view.mistakes.length ? badge("bad", several(view.mistakes.length, "mistake")) : holes ? badge("warning", several(holes, "hole")) : badge("good", "Complete")}</span>
        <div class="actions">
          <button @click=${() => download(`${this.#name ?? "scheme"}.saa`, draft.text)}>Download</button>
          <button ?disabled=${!ready || !view.inputs} title=${view.inputs ? nothing : "Only a stream step can be a step of a flow"} @click=${() => this.#useInFlow(draft)}>Use in a flow</button>
          <button class="primary" @click=${() => this.#save(draft)}>Save</button>
        </div>
      </div>
      <div class="workbench constructor">
        <section class="card column" @keydown=${(/** @type {KeyboardEvent} */ event) => this.#shortcut(event, draft)}>
          <div class="toolbar">
            ${tabs(
              [
                ["tree", "Build"],
                ["text", "Text"],
              ],
              this.#tab,
              choose,
            )}
            <button aria-label="Undo" title="Undo (Ctrl-Z)" ?disabled=${!draft.canUndo} @click=${() => draft.undo()}>${icon("undo")}</button>
            <button aria-label="Redo" title="Redo (Ctrl-Shift-Z)" ?disabled=${!draft.canRedo} @click=${() => draft.redo()}>${icon("redo")}</button>
          </div>
          ${
            this.#tab === "tree" && view.tree
              ? html`${schemeTree(view.tree.declarations, draft)}${this.#chooser.view(draft)}`
              : html`<fog-code mode="text" label="The scheme's text" .text=${this.#typing ?? draft.text} .mistakes=${view.mistakes} @edit=${(/** @type {CustomEvent<string>} */ event) => this.#typed(event.detail, draft)}></fog-code>`
          }
          ${view.mistakes.length ? mistakeList(view.mistakes, () => choose("text")) : nothing}
        </section>
        <div class="results">
          ${preview("Java", "java", view.java)} ${preview("C++", "c_cpp", view.cpp)}
          <section class="card column" aria-label="Run">${this.#runs.view(draft.text, view.inputs, ready)}</section>
        </div>
      </div>
    `;
  }

  /** @type {(event: KeyboardEvent, draft: SchemeDraft) => void} */
  #shortcut(event, draft) {
    const hasOwnUndo = this.#tab === "text" || (event.target instanceof HTMLInputElement && event.target.value !== "");
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !hasOwnUndo) {
      event.preventDefault();
      event.shiftKey ? draft.redo() : draft.undo();
    }
  }

  /** @type {(text: string, draft: SchemeDraft) => void} */
  #typed(text, draft) {
    this.#tab = "text";
    this.#typing = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      await draft.retype(text);
      if (this.#typing === text) this.#typing = null;
    }, TYPING_PAUSE_MILLIS);
  }

  /** @param {SchemeDraft} draft */
  async #save(draft) {
    const text = this.#typing ?? draft.text;
    return ask({
      title: "Save the scheme",
      body: html`<label class="field"><span>Name</span><input name="name" required pattern="[\\w\\-]+" .value=${this.#name ?? ""} /><small>Letters, digits, - and _. A flow names it with .saa at the end.</small></label>`,
      button: "Save",
      act: async (form) => {
        const name = String(form.get("name"));
        /** @type {SavedScheme[]} */
        const others = await get("schemes");
        if (name !== this.#name && others.some((other) => other.name === name))
          throw new Error(`there is already a scheme called ${name}`);
        await call("PUT", path`schemes/${name}`, { text });
        this.#name = name;
        this.#savedText = text;
        history.replaceState(null, "", path`#/construct/${name}`);
      },
    });
  }

  /** @param {SchemeDraft} draft */
  async #useInFlow(draft) {
    if ((this.#name === null || this.hasUnsavedWork()) && !(await this.#save(draft))) return;
    try {
      startFlow(/** @type {{ text: string }} */ (await get(path`schemes/${this.#name ?? ""}/flow`)).text);
    } catch (error) {
      await reportFailure("No flow was made", error);
    }
  }
}

/** @type {(language: string, mode: string, preview: Preview) => unknown} */
function preview(language, mode, { code, obstacle }) {
  return html`<section class="card column" aria-label=${language}>
    <div class="toolbar"><h2>${language}</h2></div>
    ${obstacle || !code ? html`<p class="note padded">${obstacle ? sentence(obstacle) : `The ${language} shows here as the scheme grows.`}</p>` : html`<fog-code readonly mode=${mode} label="The scheme in ${language}" .text=${code}></fog-code>`}
  </section>`;
}
