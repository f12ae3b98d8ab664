// Figures as people read them.

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const ROUGH = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const CLOCK = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** @param {number} value */
export const count = (value) => value.toLocaleString("en");

/** @param {number} value */
export const rough = (value) => ROUGH.format(value);

/** @param {number | null} perSecond */
export const rate = (perSecond) => (perSecond === null ? "–" : `${COMPACT.format(Math.round(10 * perSecond) / 10)}/s`);

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} value */
export const bytes = (value) => scaled(value, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);

/** @param {number} perSecond */
export const bits = (perSecond) => scaled(perSecond, 1000, ["bit/s", "kbit/s", "Mbit/s", "Gbit/s"]);

/** @param {string | number} time */
export const clock = (time) => CLOCK.format(new Date(time));

/** @param {number} seconds since 1970 */
export const timeOfDay = (seconds) => new Date(1000 * seconds).toLocaleTimeString("en-GB");

/** @param {string} time */
export const secondsSince = (time) => (Date.now() - Date.parse(time)) / 1000;

/** @param {string} time */
export function ago(time) {
  const seconds = Math.max(1, Math.round(secondsSince(time)));
  return `${seconds < 10 ? `${seconds} s` : duration(seconds)} ago`;
}

/** @type {(number: number, noun: string) => string} */
export const several = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 0.001) return `${Math.round(Math.max(0, seconds) * 1e6)} µs`;
  if (seconds < 1) return `${rough(seconds * 1000)} ms`;
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${Math.round(seconds / 3600)} h` : `${count(Math.round(seconds / 86_400))} days`;
}

/**
 * The API's messages are phrases, which may start with a name.
 * @param {string} phrase
 */
export function sentence(phrase) {
  return (
    phrase.replace(/^(?=(the|this|there|a|an|no|it|step|cannot|only|moved) )./, (first) => first.toUpperCase()) +
    (/[.?…]$/.test(phrase) ? "" : ".")
  );
}

/** @type {(text: string, most: number) => string} */
export function shortened(text, most) {
  const letters = [...text];
  return letters.length <= most ? text : `${letters.slice(0, most - 1).join("")}…`;
}

/** @type {(value: number, base: number, units: string[]) => string} */
function scaled(value, base, units) {
  const power = Math.min(units.length - 1, Math.floor(Math.log(Math.max(1, value)) / Math.log(base)));
  return `${rough(value / base ** power)} ${units[power]}`;
}
