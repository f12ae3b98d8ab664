/** @import { About } from "./api-types.js" */
/** @import { Page } from "./page.js" */
import { keyed } from "../lib/directives/keyed.js";
import { html, nothing } from "../lib/lit-html.js";
import { Refusal, signOut } from "./api.js";
import { isDark, switchTheme } from "./theme.js";
import { icon } from "./widgets/icons.js";
import { sentence } from "./widgets/words.js";

/** @type {{ label: string, symbol: Parameters<typeof icon>[0], sections: string[], onlyOnSite?: boolean }[]} */
const DESTINATIONS = [
  { label: "Flows", symbol: "flows", sections: ["flows", "edit", ""] },
  { label: "Nodes", symbol: "nodes", sections: ["nodes"] },
  { label: "Plans", symbol: "plans", sections: ["plans"], onlyOnSite: true },
  { label: "Schemes", symbol: "schemes", sections: ["schemes", "construct"] },
];

/** @type {(about: About | null, page: Page | null, failure: Error | null) => unknown} */
export function frame(about, page, failure) {
  const section = location.hash.split("/")[1] ?? "";
  return html`
    <header class="masthead">
      <a class="brand" href="#/flows"><img src="logo.svg" alt="" />Fogline</a>
      <nav aria-label="Sections">
        ${DESTINATIONS.filter((to) => !to.onlyOnSite || about?.mode === "site").map(
          (to) =>
            html`<a href="#/${to.sections[0]}" aria-current=${to.sections.includes(section) ? "page" : nothing}>${icon(to.symbol)}${to.label}</a>`,
        )}
      </nav>
      <span class="version">${about?.version}</span>
      <button class="quiet" @click=${switchTheme} aria-label="Switch to the ${isDark() ? "light" : "dark"} theme">${icon(isDark() ? "sun" : "moon")}</button>
      <button class="quiet" @click=${signOut}>Sign out</button>
    </header>
    <main tabindex="-1">
      ${failure ? html`<p class="banner bad" role="alert">${icon("alert")}${explained(failure)}</p>` : nothing}
      <div class="page ${failure ? "stale" : ""}">${keyed(page, page?.view())}</div>
    </main>
  `;
}

/** @param {Error} failure */
function explained(failure) {
  return failure instanceof Refusal && failure.status === 0
    ? "Fogline does not answer, so what you see is out of date. Trying again…"
    : sentence(failure.message);
}
