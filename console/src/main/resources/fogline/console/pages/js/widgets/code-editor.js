/** @import { Ace } from "ace-builds" */
/** @import { Mistake } from "../api-types.js" */

const { ace } = /** @type {{ ace: typeof import("ace-builds") }} */ (/** @type {unknown} */ (window));
ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "lib");

/** Text with colours and marked mistakes. Its attributes are `mode`, `label` and `readonly`, and it sends `edit`. */
export class CodeEditor extends HTMLElement {
  #editor = ace.edit(document.createElement("div"), {
    useWorker: false,
    tabSize: 2,
    showPrintMargin: false,
    showFoldWidgets: false,
    // Escape then leaves the editor, so that Tab does not trap a keyboard.
    enableKeyboardAccessibility: true,
  });
  /** @type {number[]} */
  #markers = [];
  /** @type {Mistake[]} */
  #mistakes = [];
  #isBeingSet = false;

  constructor() {
    super();
    // The page's own style sheet colours it, in light and in dark.
    this.#editor.renderer.setTheme(/** @type {never} */ ({ cssClass: "ace-fogline", cssText: "" }));
    this.#editor.renderer.setPadding(10);
    this.#editor.renderer.setScrollMargin(8, 8, 0, 0);
    this.#editor.on(
      "change",
      () => this.#isBeingSet || this.dispatchEvent(new CustomEvent("edit", { detail: this.#editor.getValue() })),
    );
  }

  connectedCallback() {
    const readOnly = this.hasAttribute("readonly");
    this.append(this.#editor.container);
    this.#editor.setOptions({
      mode: `ace/mode/${this.getAttribute("mode")}`,
      readOnly,
      highlightActiveLine: !readOnly,
      highlightGutterLine: !readOnly,
    });
    this.querySelector("textarea")?.setAttribute("aria-label", this.getAttribute("label") ?? "");
    new ResizeObserver(() => this.#editor.resize()).observe(this);
  }

  /**
   * Undo in the editor also undoes this, unless it was empty.
   * @param {string} text
   */
  set text(text) {
    const before = this.#editor.getValue();
    if (text === before) return;
    this.#isBeingSet = true;
    const cursor = this.#editor.getCursorPosition();
    this.#editor.setValue(text, -1);
    this.#editor.moveCursorToPosition(cursor);
    if (before === "") this.#editor.session.getUndoManager().reset();
    this.#isBeingSet = false;
  }

  /** @param {Mistake[]} mistakes */
  set mistakes(mistakes) {
    if (mistakes === this.#mistakes) return;
    this.#mistakes = mistakes;
    const { session } = this.#editor;
    for (const marker of this.#markers) session.removeMarker(marker);
    this.#markers = mistakes.map(({ place: { line, column, length } }) =>
      session.addMarker(new ace.Range(line - 1, column - 1, line - 1, column - 1 + length), "mistake", "text", true),
    );
    /** @type {Ace.Annotation[]} */
    const notes = mistakes.map(({ place, message }) => ({ row: place.line - 1, text: message, type: "error" }));
    session.setAnnotations(notes);
  }

  /** @type {(line: number, column: number, focus: boolean) => void} */
  visit(line, column, focus) {
    this.#editor.gotoLine(line, column - 1, false);
    if (focus) this.#editor.focus();
  }
}

customElements.define("fog-code", CodeEditor);
