/** @import { About, CheckedDraft, Draft, DraftEdit, GraphStep, Mistake, Verb } from "../api-types.js" */
/** @import { CodeEditor } from "../widgets/code-editor.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { call, get, path } from "../api.js";
import { redraw } from "../redraw.js";
import "../widgets/code-editor.js";
import { confirm, messageOf, reportFailure } from "../widgets/dialog.js";
import { download } from "../widgets/forms.js";
import "../widgets/graph-view.js";
import { icon } from "../widgets/icons.js";
import { badge, banner, mistakeList, tabs } from "../widgets/pieces.js";
import { sentence, several } from "../widgets/words.js";
import { deploy } from "./deploying.js";
import { takeStartingText } from "./starting-text.js";
import { addStep, editStep } from "./step-form.js";
import { TrialPanel } from "./trial-panel.js";

const TYPING_PAUSE_MILLIS = 250;

/** A flow's text beside its graph. The text is the truth: forms edit it, and the graph is drawn from it. */
export class EditorPage {
  /** @type {string | null} */
  #text = null;
  #savedText = "";
  /** @type {string | null} */
  #revision = null;
  /** @type {CheckedDraft | null} */
  #checked = null;
  /** @type {string | null} */
  #checkedText = null;
  /** @type {CheckedDraft["graph"]} */
  #lastGraph = null;
  /** @type {Verb[]} */
  #verbs = [];
  /** @type {"graph" | "trial"} */
  #tab = "graph";
  #complaint = "";
  #takeSaved = false;
  #timer = 0;
  #trial = new TrialPanel();
  #base;
  #about;

  /** @param {string | null} base the deployed flow that is edited @param {About} about */
  constructor(base, about) {
    this.title = base === null ? "New flow" : `Edit ${base}`;
    this.#base = base;
    this.#about = about;
  }

  async refresh() {
    if (this.#text === null) {
      this.#verbs = await get("verbs");
      /** @type {{ text: string, revision: string | null }} */
      const start =
        this.#base === null ? { text: takeStartingText(), revision: null } : await get(path`flows/${this.#base}/draft`);
      this.#text = start.text;
      this.#revision = start.revision;
      this.#savedText = this.#text;
      await this.#check();
    } else if (this.#complaint) {
      await this.#check();
    }
  }

  hasUnsavedWork() {
    return this.#text !== null && this.#text !== this.#savedText;
  }

  view() {
    const checked = this.#checked;
    if (this.#text === null || !checked) return nothing;
    const isCurrent = this.#checkedText === this.#text;
    const ready = isCurrent && checked.mistakes.length === 0;
    /** @param {"graph" | "trial"} tab */
    const choose = (tab) => {
      this.#tab = tab;
      redraw();
    };
    return html`
      <div class="heading">
        <h1>${this.title}</h1>
        <span role="status">${checked.mistakes.length ? badge("bad", several(checked.mistakes.length, "mistake")) : badge("good", "No mistakes")}</span>
        <div class="actions">
          <button @click=${() => this.#download(checked.name)}>Download</button>
          ${this.#about.mode === "site" ? html`<button class="primary" ?disabled=${!ready} @click=${() => this.#deploy(checked.name)}>Deploy</button>` : nothing}
        </div>
      </div>
      ${this.#complaint ? banner("bad", this.#complaint) : nothing}
      ${checked.differing.length ? this.#savedSchemes(checked.differing) : nothing}
      <div class="workbench editor">
        <section class="card column">
          <fog-code mode="yaml" label="The flow, in YAML" .text=${this.#text} .mistakes=${checked.mistakes} @edit=${(/** @type {CustomEvent<string>} */ event) => this.#typed(event.detail)}></fog-code>
          ${checked.mistakes.length ? mistakeList(checked.mistakes, visit) : warningList(checked.warnings)}
        </section>
        <section class="card column">
          <div class="toolbar">
            ${tabs(
              [
                ["graph", "Graph"],
                ["trial", "Trial run"],
              ],
              this.#tab,
              choose,
            )}
            <button ?disabled=${!checked.graph || !isCurrent} @click=${() => addStep(this.#verbs, checked, (edit) => this.#apply(edit))}>${icon("plus")}Add a step</button>
          </div>
          ${this.#tab === "graph" ? this.#graph(checked) : this.#trial.view(this.#draft(), this.#lastGraph, ready)}
        </section>
      </div>
    `;
  }

  /** @param {string[]} files */
  #savedSchemes(files) {
    const toggle = () => {
      this.#takeSaved = !this.#takeSaved;
      this.#check();
    };
    return banner(
      "warning",
      html`What is saved under Schemes differs from this flow's own <strong>${files.join(", ")}</strong>.
        <label class="choice"><input type="checkbox" .checked=${this.#takeSaved} @change=${toggle} />Use the saved ${files.length > 1 ? "schemes" : "scheme"} instead</label>`,
    );
  }

  /** @param {CheckedDraft} checked */
  #graph(checked) {
    const graph = this.#lastGraph;
    if (!graph) return html`<p class="note padded">The graph shows once the flow has a step.</p>`;
    const picture = {
      graph,
      selected: null,
      flag: (/** @type {GraphStep} */ { lines: [first, last] }) =>
        checked.mistakes.some(({ place }) => place.line >= first && place.line <= last)
          ? { tone: "bad", label: "Mistake" }
          : null,
      traffic: (/** @type {{ from: string, branch: number }} */ { from, branch }) => ({
        label: graph.steps.find((step) => step.name === from)?.branches[branch] ?? "",
        flowing: false,
      }),
    };
    /** @param {CustomEvent<string>} event */
    const pick = ({ detail: name }) => {
      const step = checked.graph?.steps.find((one) => one.name === name);
      if (!step || this.#checkedText !== this.#text) return;
      codeEditor()?.visit(step.lines[0], 1, false);
      editStep(step, checked, (edit) => this.#apply(edit));
    };
    return html`<fog-graph class=${checked.graph ? "" : "stale"} .picture=${picture} @pick=${pick}></fog-graph>
      <p class="guidance note">Choose a step to fill it in or to wire it.</p>`;
  }

  /** @returns {Draft} */
  #draft() {
    return { text: this.#text ?? "", base: this.#base, revision: this.#revision, take_saved: this.#takeSaved };
  }

  /** @param {string} text */
  #typed(text) {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), TYPING_PAUSE_MILLIS);
    redraw();
  }

  async #check() {
    const draft = this.#draft();
    try {
      /** @type {CheckedDraft} */
      const checked = await call("POST", "drafts/check", draft);
      if (draft.text !== this.#text || draft.take_saved !== this.#takeSaved) return;
      this.#checked = checked;
      this.#checkedText = draft.text;
      this.#lastGraph = checked.graph ?? this.#lastGraph;
      this.#complaint = "";
    } catch (error) {
      this.#complaint = messageOf(error);
    }
    redraw();
  }

  /** @param {DraftEdit} edit */
  async #apply(edit) {
    this.#text = /** @type {{ text: string }} */ (await call("POST", "drafts/edit", { ...this.#draft(), edit })).text;
    await this.#check();
  }

  /** @param {string} name */
  async #download(name) {
    const { text } = this.#draft();
    const standIn = /hidden-password-\d+/.exec(text)?.[0];
    const warning = `The file has a word such as ${standIn} in place of each password. Put the passwords or variables there before you run or deploy it.`;
    if (!standIn) this.#savedText = text;
    else if (!(await confirm("Download without the passwords?", warning, "Download"))) return;
    download(`${name}.yaml`, text);
  }

  /** @param {string} name */
  async #deploy(name) {
    const draft = this.#draft();
    try {
      if (!(await deploy(draft, name))) return;
      this.#savedText = draft.text;
      location.hash = path`#/flows/${name}`;
    } catch (error) {
      await reportFailure(`${name} was not deployed`, error);
    }
  }
}

/** @param {string[]} warnings */
function warningList(warnings) {
  return warnings.length
    ? html`<ul class="warnings" aria-label="Warnings" tabindex="0">${warnings.map((warning) => html`<li>${icon("alert")}<span>${sentence(warning)}</span></li>`)}</ul>`
    : nothing;
}

/** @returns {CodeEditor | null} */
function codeEditor() {
  return document.querySelector("fog-code");
}

/** @param {Mistake} mistake */
function visit({ place }) {
  codeEditor()?.visit(place.line, place.column, true);
}
