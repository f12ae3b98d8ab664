/** @import { CheckedDraft, DraftEdit, GraphStep, Option, Verb } from "../api-types.js" */
import { html, nothing } from "../../lib/lit-html.js";
import { ask } from "../widgets/dialog.js";
import { help, withCommas } from "../widgets/pieces.js";
import { verbMenu } from "./verb-menu.js";

/** @typedef {(edit: DraftEdit) => Promise<void>} Apply */

const OPTION = "option:";

/** @type {(verbs: Verb[], checked: CheckedDraft, apply: Apply) => Promise<void>} */
export async function addStep(verbs, checked, apply) {
  /** @type {Verb | undefined} */
  let verb;
  await ask({
    title: "Add a step",
    body: verbMenu(verbs),
    button: "Next",
    act: async (form) => {
      verb = verbs.find(({ name }) => name === form.get("verb"));
    },
  });
  if (!verb) return;
  const steps = checked.graph?.steps ?? [];
  let name = verb.name;
  for (let number = 2; steps.some((step) => step.name === name); number++) name = `${verb.name}_${number}`;
  const last = steps.findLast((step) => step.kind !== "sink");
  const from = last && verb.kind !== "source" ? streamsOf(last).slice(0, 1) : [];
  await fillIn(
    { name, verb: verb.name, kind: verb.kind },
    true,
    { options: verb.options, values: {}, from },
    steps,
    apply,
  );
}

/** @type {(step: GraphStep, checked: CheckedDraft, apply: Apply) => Promise<void>} */
export async function editStep(step, checked, apply) {
  const form = checked.forms[step.name];
  if (form) await fillIn(step, false, form, checked.graph?.steps ?? [], apply);
}

/** @type {(step: Pick<GraphStep, "name" | "verb" | "kind">, isNew: boolean, form: CheckedDraft["forms"][string], steps: GraphStep[], apply: Apply) => Promise<boolean>} */
function fillIn({ name, verb, kind }, isNew, { options, values, from }, steps, apply) {
  const streams = steps.filter((step) => step.name !== name && step.kind !== "sink").flatMap(streamsOf);
  const fields = steps
    .filter((step) => streamsOf(step).some((stream) => from.includes(stream)))
    .flatMap((step) => step.fields.map((field) => field.name));
  const fewOptions = options.filter((option) => !option.beside).length <= 12;
  /** @param {Option} option */
  const isMain = (option) => option.required || option.name in values || (fewOptions && !option.beside);
  /** @param {Option} option */
  const field = (option) => optionField(option, values[option.name] ?? "");
  /** @param {Event} event */
  const remove = async (event) => {
    const dialog = /** @type {HTMLElement} */ (event.target).closest("dialog");
    const removed = await ask({
      title: `Remove ${name}?`,
      body: "The steps that read from it will read from its input. What the flow's tests say of it goes too.",
      button: "Remove",
      dangerous: true,
      act: () => apply({ action: "remove", step: name }),
    });
    if (removed) dialog?.close();
  };
  const body = html`
    <label class="field"><span>Name</span><input name="name" required .value=${name} /></label>
    ${
      kind === "source"
        ? nothing
        : html`<fieldset class="chips"><legend>Reads from</legend>
          ${streams.map((stream) => html`<label><input type="checkbox" name="from" value=${stream} ?checked=${from.includes(stream)} />${stream}</label>`)}
        </fieldset>`
    }
    ${fields.length ? html`<p class="note">Its input has ${withCommas([...new Set(fields)].map((one) => html`<code>${one}</code>`))}.</p>` : nothing}
    <datalist id="fields">${fields.map((one) => html`<option value=${one}></option>`)}</datalist>
    ${options
      .filter(isMain)
      .toSorted((a, b) => Number(b.required) - Number(a.required))
      .map(field)}
    <details><summary>More options</summary>${options.filter((option) => !isMain(option)).map(field)}</details>
    ${isNew ? nothing : html`<p><button type="button" class="link removal" @click=${remove}>Remove this step</button></p>`}
  `;
  /** @param {FormData} form */
  const act = (form) =>
    apply({
      action: "put",
      step: isNew ? null : name,
      name: String(form.get("name")).trim(),
      verb,
      from: form.getAll("from").map(String),
      values: Object.fromEntries(
        options
          .map((option) => [option.name, String(form.get(OPTION + option.name)).replaceAll("\r\n", "\n")])
          .filter(([, value]) => value?.trim()),
      ),
    });
  return ask({ title: isNew ? `New ${verb} step` : `${name} · ${verb}`, body, button: isNew ? "Add" : "Apply", act });
}

/** @type {(option: Option, value: string) => unknown} */
function optionField({ name, help: text, shape, required, fallback, choices, structured }, value) {
  const key = OPTION + name;
  let input = html`<input class="code" name=${key} .value=${value} placeholder=${fallback ?? ""} ?required=${required} list=${shape === "field" ? "fields" : nothing} spellcheck="false" autocomplete="off" />`;
  if (structured || value.includes("\n")) {
    input = html`<textarea class="code" name=${key} rows=${Math.max(2, value.split("\n").length)} .value=${value} placeholder=${fallback ?? (shape.startsWith("map") ? "name: value" : shape.startsWith("list") ? "[one, another]" : "")} ?required=${required} spellcheck="false"></textarea>`;
  } else if (choices.length > 0) {
    const offered = [...new Set([...choices, value])].filter(Boolean);
    input = html`<select name=${key} ?required=${required}>
      <option value="">${fallback ? `${fallback} (default)` : ""}</option>
      ${offered.map((choice) => html`<option ?selected=${choice === value}>${choice}</option>`)}
    </select>`;
  }
  return html`<label class="field"><span>${name} <small>${shape}${required ? ", required" : ""}</small></span>${input}<small>${help(text)}</small></label>`;
}

/** @param {GraphStep} step */
function streamsOf({ name, branches }) {
  return branches.length ? branches.map((branch) => `${name}.${branch}`) : [name];
}
