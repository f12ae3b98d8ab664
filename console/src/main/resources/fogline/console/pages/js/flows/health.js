/** @import { Flow } from "../api-types.js" */
/** @import { Tone } from "../widgets/pieces.js" */
/** @import { Trend } from "./trend.js" */
import { sentence } from "../widgets/words.js";

/**
 * A flow's true state: one that runs is not yet one that works.
 * @type {(flow: Flow, trend: Trend) => { tone: Tone, label: string, detail: string }}
 */
export function health(flow, trend) {
  const detail = flow.message ? sentence(flow.message) : "";
  if (flow.state === "failed") return { tone: "bad", label: "Failed", detail };
  if (flow.state === "starting" || flow.state === "stopping")
    return { tone: "warning", label: `${titled(flow.state)}…`, detail };
  if (flow.state !== "running") return { tone: "neutral", label: titled(flow.state), detail };
  const troubled = flow.steps.find((step) => step.trouble);
  if (troubled)
    return { tone: "bad", label: "Disrupted", detail: sentence(`${troubled.name}: ${troubled.trouble?.text}`) };
  const rejected = trend.rate("rejected") ?? 0;
  if (rejected > 0 && rejected >= (trend.rate("read") ?? 0) / 2)
    return { tone: "warning", label: "Rejecting", detail: "Most records are being set aside." };
  if (flow.bottleneck) return { tone: "warning", label: "Held back", detail: `${flow.bottleneck} is the bottleneck.` };
  return { tone: "good", label: "Running", detail: "" };
}

/** @param {string} word */
function titled(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
