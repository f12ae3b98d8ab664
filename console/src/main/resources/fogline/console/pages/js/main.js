/** @import { About } from "./api-types.js" */
/** @import { Page } from "./page.js" */
import { render } from "../lib/lit-html.js";
import { get, isSignedIn, Refusal, signIn } from "./api.js";
import { EditorPage } from "./editor/editor-page.js";
import { farewell, hasEnded } from "./farewell.js";
import { FlowPage } from "./flows/flow-page.js";
import { FlowsPage } from "./flows/flows-page.js";
import { frame } from "./frame.js";
import { drawWith, redraw } from "./redraw.js";
import { ConstructorPage } from "./schemes/constructor-page.js";
import { SchemesPage } from "./schemes/schemes-page.js";
import { signInForm } from "./sign-in.js";
import { NodesPage } from "./site/nodes-page.js";
import { PlansPage } from "./site/plans-page.js";
import { confirm } from "./widgets/dialog.js";

const REFRESH_MILLIS = 1000;

/** @type {About | null} */
let about = null;
/** @type {Page | null} */
let page = null;
/** @type {Error | null} */
let failure = null;
let shownAddress = "";
/** @type {Page | null} */
let refreshing = null;

/** @type {(address: string, about: About) => Page} */
function pageAt(address, about) {
  const [section, name] = address.slice(2).split("/").map(decodeURIComponent);
  if (section === "flows" && name) return new FlowPage(name, about);
  if (section === "edit") return new EditorPage(name ?? null, about);
  if (section === "schemes") return new SchemesPage();
  if (section === "construct") return new ConstructorPage(name ?? null);
  if (section === "nodes") return new NodesPage(about);
  if (section === "plans") return new PlansPage();
  return new FlowsPage(about);
}

async function refresh() {
  if (!isSignedIn() || hasEnded() || document.hidden || (page && refreshing === page)) return;
  let current = page;
  try {
    about ??= /** @type {About} */ (await get("about"));
    page ??= pageAt(shownAddress, about);
    current = page;
    refreshing = current;
    await current.refresh();
    if (current === page) failure = null;
  } catch (error) {
    if (current === page) failure = error instanceof Error ? error : new Refusal(0, String(error), []);
  }
  if (refreshing === current) refreshing = null;
  redraw();
}

/** @param {string} left the address before, which a page may have changed by saving */
async function navigate(left) {
  const wanted = location.hash;
  if (page?.hasUnsavedWork?.()) {
    history.replaceState(null, "", left);
    if (!(await confirm("Leave this page?", "Your changes are not saved, and will be lost.", "Leave"))) return;
    history.replaceState(null, "", wanted);
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  shownAddress = wanted;
  page = null;
  failure = null;
  await refresh();
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** `run --console` prints an address with the token after the #, which a browser never sends. */
async function takeTokenFromAddress() {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (token) {
    history.replaceState(null, "", "#/");
    await signIn(decodeURIComponent(token)).catch(() => {});
  }
}

/** @param {HashChangeEvent} [change] */
async function open(change) {
  await takeTokenFromAddress();
  redraw();
  await navigate(change?.oldURL ?? location.href);
}

/** Focus falls to the body when what had it is no longer drawn. */
function catchFocus() {
  if (document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */
  const start = document.querySelector(".sign-in input") ?? document.querySelector("main");
  start?.focus({ preventScroll: true });
}

drawWith(() => {
  document.title = page && isSignedIn() ? `${page.title} · Fogline` : "Fogline";
  render(hasEnded() ? farewell() : isSignedIn() ? frame(about, page, failure) : signInForm(refresh), document.body);
  catchFocus();
});
addEventListener("hashchange", open);
addEventListener("beforeunload", (event) => page?.hasUnsavedWork?.() && event.preventDefault());
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MILLIS);
await open();
