/** @import { SchemeDraft } from "./scheme-draft.js" */
import { keyed } from "../../lib/directives/keyed.js";
import { html, nothing } from "../../lib/lit-html.js";
import { redraw } from "../redraw.js";
import { typed } from "../widgets/forms.js";
import { complaintNote, help } from "../widgets/pieces.js";

const USUAL_TYPES = ["double", "int", "long", "boolean", "String", "void", "double[]", "List<double>"];
/** What most schemes are made of comes first. */
const USUAL_ELEMENTS = [
  "Stream step",
  "Input field",
  "Output field",
  "Keep per key",
  "Set field",
  "IF",
  "Emit",
  "Drop",
];

/** Offers what fits the chosen place. One box both narrows the offer and takes typed text. */
export class Chooser {
  #words = "";
  /** @type {SchemeDraft["selection"]} */
  #shown = null;

  /** @param {SchemeDraft} draft */
  view(draft) {
    const { selection } = draft;
    const complaint = complaintNote(draft.complaint);
    if (selection !== this.#shown) {
      this.#shown = selection;
      this.#words = "";
      setTimeout(followSelection);
    }
    if (!selection)
      return html`<div class="chooser" tabindex="-1">${complaint}<p class="note">No hole is left. Add to the scheme, or choose a part to replace it.</p></div>`;
    const { path, offer } = selection;
    /** @param {string} text */
    const matches = (text) => text.toLowerCase().includes(this.#words.trim().toLowerCase());
    const elements = offer.elements
      .filter(({ phrase }) => matches(phrase))
      .toSorted((a, b) => rank(a.phrase) - rank(b.phrase));
    const words = [...offer.variables.map(({ name }) => name), ...(offer.takes === "type" ? USUAL_TYPES : [])].filter(
      matches,
    );
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      const named = elements.find(({ phrase }) => phrase.toLowerCase() === this.#words.trim().toLowerCase());
      const element = offer.typed ? (words.includes(this.#words.trim()) ? undefined : named) : (named ?? elements[0]);
      draft.edit(
        element ? { action: "choose", path, value: element.phrase } : { action: "type", path, value: this.#words },
      );
    };
    /** @param {Event} event */
    const narrow = (event) => {
      this.#words = typed(event);
      redraw();
    };
    const prompt = offer.typed
      ? `Type the ${offer.takes}${offer.elements.length ? ", or find an element" : ""}`
      : `Find a ${offer.takes}`;
    return html`<div class="chooser" @keydown=${moveByArrows}>
      <form class="heading" @submit=${submit}>
        ${keyed(selection, html`<input class="code" aria-label=${prompt} placeholder=${prompt} autocomplete="off" spellcheck="false" required @input=${narrow} />`)}
        ${offer.typed ? html`<button class="primary">Fill in</button>` : nothing}
        <button type="button" @click=${() => draft.edit({ action: "remove", path, value: "" })}>Remove</button>
      </form>
      ${complaint}
      ${words.length ? html`<div class="words">${words.map((word) => html`<button class="node text" @click=${() => draft.edit({ action: "type", path, value: word })}>${word}</button>`)}</div>` : nothing}
      <ul aria-label="Elements that fit">
        ${elements.map(
          ({ phrase, description }) =>
            html`<li><button class="quiet" @click=${() => draft.edit({ action: "choose", path, value: phrase })}><strong>${phrase}</strong> <span>${help(description)}</span></button></li>`,
        )}
      </ul>
    </div>`;
  }
}

/** @param {string} phrase */
function rank(phrase) {
  return USUAL_ELEMENTS.includes(phrase) ? USUAL_ELEMENTS.indexOf(phrase) : USUAL_ELEMENTS.length;
}

/** With no hole left the focus stays in the chooser, so that Ctrl-Z and Tab go on from there. */
function followSelection() {
  document.querySelector('.tree [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  const target = document.querySelector(".chooser input") ?? document.querySelector(".chooser");
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function moveByArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [
    .../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("input, .words button, li button"),
  ];
  /** @type {HTMLElement | undefined} */ (stops[stops.indexOf(/** @type {Element} */ (event.target)) + step])?.focus();
}
