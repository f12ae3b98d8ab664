const SIMULATED = `name: overheating
steps:
  readings:
    read: "simulate:"
  hot:
    filter: temp > 60
  alerts:
    write: alerts.jsonl
`;

/** @type {string | null} */
let offered = null;

/**
 * Opens the editor on this text.
 * @param {string} text
 */
export function startFlow(text) {
  offered = text;
  location.hash = "#/edit";
}

/** What a new flow starts as. */
export function takeStartingText() {
  const text = offered ?? SIMULATED;
  offered = null;
  return text;
}
