/** @import { SchemeDraft } from "./scheme-draft.js" */
/** @import { Group, Item } from "./scheme-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { icon } from "../widgets/icons.js";

/** The kinds that stand on lines of their own. All others stand in their element's line. */
const BLOCKS = ["declaration", "field", "method", "constant", "annotation", "statement", "branch"];

/** @type {(declarations: Group, draft: SchemeDraft) => unknown} */
export function schemeTree(declarations, draft) {
  const isNew = declarations.items.every((item) => item.form === "hole");
  return html`<div class="tree" role="group" aria-label="The scheme">
    ${block(declarations, draft)}
    ${isNew ? html`<p class="note advice">Fill each dashed hole with one of the elements below. Start with a stream step to use the scheme in a flow, or with a class for a program of its own.</p>` : nothing}
  </div>`;
}

/** @type {(group: Group, draft: SchemeDraft) => unknown} */
function block(group, draft) {
  /** @param {number} index */
  const opening = (index) => group.openings.find((path) => path.endsWith(`/${index}`));
  return html`
    ${group.items.map((item, index) => line(item, group, opening(index), draft))}
    <div>${adder(opening(group.items.length), group.takes, `Add a ${group.takes}`, draft)}</div>
  `;
}

/** @type {(item: Item, group: Group, before: string | undefined, draft: SchemeDraft) => unknown} */
function line(item, group, before, draft) {
  const blocks = item.slots.filter((slot) => BLOCKS.includes(slot.takes));
  return html`
    <div class="line">${phrase(item, group, draft)}<span class="on-hover">${adder(before, "above", `Add a ${group.takes} above`, draft)}</span></div>
    ${
      blocks.length
        ? html`<div class="sections">
          ${blocks.filter((slot) => slot.items.length > 0).map((slot) => html`<p class="section">${slot.name}</p><div class="indented">${block(slot, draft)}</div>`)}
          <div>${blocks.filter((slot) => slot.items.length === 0).map((slot) => adder(slot.openings[0], slot.name, `Add to ${slot.name}`, draft))}</div>
        </div>`
        : nothing
    }
  `;
}

/** @type {(item: Item, group: Group, draft: SchemeDraft) => unknown} */
function phrase(item, group, draft) {
  const inline = item.slots.filter((slot) => !BLOCKS.includes(slot.takes));
  const label = item.form === "hole" ? (BLOCKS.includes(group.takes) ? group.takes : group.name) : item.text;
  return html`<button class="node ${item.form}" aria-pressed=${draft.selection?.path === item.path} title=${group.name}
      aria-label=${item.form === "hole" ? `Hole for ${label}` : label} @click=${() => draft.select(item.path)}>${label}</button>${
        inline.length
          ? html`<span class="arguments">${inline.map((slot) => [slot.items.map((inner) => html`<span class="argument">${phrase(inner, slot, draft)}</span>`), adder(slot.openings.at(-1), slot.name, `Add ${slot.name}`, draft)])}</span>`
          : nothing
      }`;
}

/** @type {(path: string | undefined, text: string, label: string, draft: SchemeDraft) => unknown} */
function adder(path, text, label, draft) {
  return path === undefined
    ? nothing
    : html`<button class="adder" aria-label=${label} @click=${() => draft.edit({ action: "insert", path, value: "" })}>${icon("plus")}${text}</button>`;
}
