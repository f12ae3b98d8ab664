/**
 * Takes over a form's submission, and gives its values.
 * @param {SubmitEvent} event
 * @returns {Record<string, string>}
 */
export function formValues(event) {
  return Object.fromEntries([...formData(event)].map(([name, value]) => [name, String(value)]));
}

/** @param {SubmitEvent} event */
export function formData(event) {
  event.preventDefault();
  return new FormData(/** @type {HTMLFormElement} */ (event.target));
}

/** @param {Event} event of an input, a select or a text area */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/** @type {(name: string, content: Blob | string) => void} */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
