/** @import { Mistake } from "./api-types.js" */
import { redraw } from "./redraw.js";

// The token travels in a header and never in a cookie, so no other site can make the browser send it.
const TOKEN = "fogline.token";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if nothing answered
   * @param {string} message
   * @param {Mistake[]} mistakes
   */
  constructor(status, message, mistakes) {
    super(message);
    this.status = status;
    this.mistakes = mistakes;
  }
}

export function isSignedIn() {
  return sessionStorage.getItem(TOKEN) !== null;
}

/** @param {string} token */
export async function signIn(token) {
  // No token has other characters, and a header cannot hold all of them.
  if (/[^ -~]/.test(token)) throw new Refusal(401, "a token is one line of ASCII text", []);
  await send("GET", "about", undefined, token);
  sessionStorage.setItem(TOKEN, token);
}

export function signOut() {
  sessionStorage.removeItem(TOKEN);
  redraw();
}

/**
 * A path whose names stay names, whatever they hold.
 * @param {TemplateStringsArray} parts
 * @param {...(string | number)} names
 */
export function path(parts, ...names) {
  return String.raw(parts, ...names.map(encodeURIComponent));
}

/**
 * @template T
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} below the path after /api/
 * @param {unknown} [body]
 * @returns {Promise<T>}
 */
export async function call(method, below, body) {
  const answer = await signedIn(method, below, body);
  return JSON.parse(await answer.text(), keepingDigits);
}

/**
 * @template T
 * @param {string} below
 * @returns {Promise<T>}
 */
export function get(below) {
  return call("GET", below);
}

/**
 * @param {string} below
 * @returns {Promise<Blob>}
 */
export async function file(below) {
  return (await signedIn("GET", below, undefined)).blob();
}

/** @type {(method: string, below: string, body: unknown) => Promise<Response>} */
async function signedIn(method, below, body) {
  try {
    return await send(method, below, body, sessionStorage.getItem(TOKEN) ?? "");
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) signOut();
    throw error;
  }
}

/** @type {(method: string, below: string, body: unknown, token: string) => Promise<Response>} */
async function send(method, below, body, token) {
  const patienceMillis = 10_000;
  // The browser would resolve a name of one or two dots.
  const answer = await fetch(`api/${below.replace(/(?<=\/\.\.?)(?=\/|$)/g, ",")}`, {
    method,
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body === undefined ? null : JSON.stringify(body),
    signal: method === "GET" && !below.endsWith(".jsonl") ? AbortSignal.timeout(patienceMillis) : null,
  }).catch(() => {
    throw new Refusal(0, "Fogline does not answer.", []);
  });
  if (answer.ok) return answer;
  const told = await answer.json().catch(() => ({ error: answer.statusText }));
  throw new Refusal(answer.status, told.error, told.mistakes ?? []);
}

/**
 * A record may hold a long that JavaScript would round.
 * @type {(key: string, value: unknown, context?: { source?: string }) => unknown}
 */
function keepingDigits(_key, value, context) {
  const rounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return rounded && /^-?\d+$/.test(context?.source ?? "") ? context?.source : value;
}
