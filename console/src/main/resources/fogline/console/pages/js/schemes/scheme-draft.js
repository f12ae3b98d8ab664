/** @import { Offer, SchemeEdit, SchemeView } from "./scheme-types.js" */
import { call } from "../api.js";
import { redraw } from "../redraw.js";
import { messageOf } from "../widgets/dialog.js";

/** A scheme that is being built. Its text is all of its state, so undoing is going back to an earlier text. */
export class SchemeDraft {
  /** @type {SchemeView | null} */
  view = null;
  /** @type {{ path: string, offer: Offer } | null} */
  selection = null;
  complaint = "";
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #undone = [];
  /** Each change waits for the one before, since its path is good only for the text that that one gives. */
  #queue = Promise.resolve();
  /** The text that `view` is of, and so the one that a clicked path belongs to. */
  #shownText = "";

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Asks again, if the last answer did not come. */
  async catchUp() {
    await this.#queue;
    if (this.view && this.#shownText === this.text) return;
    await this.#inTurn(() => this.#show(this.text, ""));
    if (this.complaint) throw new Error(this.complaint);
  }

  /** @param {string} path */
  select(path) {
    return this.#onShown(() => this.#offer(path));
  }

  /** @param {SchemeEdit} edit */
  edit(edit) {
    return this.#onShown(async () => {
      /** @type {{ text: string }} */
      const { text } = await call("POST", "scheme-drafts/edit", { text: this.text, ...edit });
      await this.#advance(text, edit.path);
    });
  }

  /** @param {string} text */
  retype(text) {
    return this.#inTurn(() => this.#advance(text, ""));
  }

  undo() {
    return this.#travel(this.#past, this.#undone);
  }

  redo() {
    return this.#travel(this.#undone, this.#past);
  }

  /** @type {(from: string[], to: string[]) => Promise<void>} */
  #travel(from, to) {
    return this.#inTurn(async () => {
      const text = from.pop();
      if (text === undefined) return;
      to.push(this.text);
      await this.#show(text, "");
    });
  }

  /** @type {(text: string, near: string) => Promise<void>} */
  async #advance(text, near) {
    this.#past.push(this.text);
    this.#undone.length = 0;
    await this.#show(text, near);
  }

  /**
   * Goes on to the hole that shares most of this path, so that building runs from the top down.
   * @type {(text: string, near: string) => Promise<void>}
   */
  async #show(text, near) {
    this.text = text;
    /** @type {SchemeView} */
    const view = await call("POST", "scheme-drafts/view", { text });
    const steps = near.split("/");
    /** @param {string} hole */
    const shared = (hole) => `${hole}/`.split("/").findIndex((step, index) => step !== steps[index]);
    const [next] = (view.tree?.holes ?? []).toSorted((a, b) => shared(b) - shared(a));
    if (next === undefined) this.selection = null;
    else await this.#offer(next);
    this.view = view;
    this.#shownText = text;
  }

  /** @param {string} path */
  async #offer(path) {
    this.selection = { path, offer: await call("POST", "scheme-drafts/offer", { text: this.text, path }) };
  }

  /**
   * Drops a click on a tree that is about to be replaced, where its path could mean another part.
   * @param {() => Promise<void>} work
   */
  #onShown(work) {
    const seen = this.#shownText;
    return this.#inTurn(async () => {
      if (seen === this.text) await work();
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue
      .then(work)
      .then(() => "", messageOf)
      .then((complaint) => {
        this.complaint = complaint;
        redraw();
      });
    return this.#queue;
  }
}
