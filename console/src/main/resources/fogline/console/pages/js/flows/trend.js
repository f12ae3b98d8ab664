/** @import { Flow, Step } from "../api-types.js" */

const KEPT = 60;
/** Rates are means over this many readings, since one second's is jumpy. */
const SPAN = 3;

/** One flow's last readings, from which its rates come. */
export class Trend {
  /** @type {{ seconds: number, flow: Flow, steps: Map<string, Step> }[]} */
  #readings = [];

  /** @param {Flow} flow */
  add(flow) {
    const reading = {
      seconds: Date.parse(flow.time) / 1000,
      flow,
      steps: new Map(flow.steps.map((step) => [step.name, step])),
    };
    // Counts jump when a flow starts or resumes.
    const comparable = this.#readings.filter(
      (old) =>
        old.seconds < reading.seconds &&
        old.flow.state === flow.state &&
        old.flow.home === flow.home &&
        old.flow.revision === flow.revision,
    );
    this.#readings = [...comparable.slice(1 - KEPT), reading];
  }

  /** @param {string} name */
  step(name) {
    return this.#readings.at(-1)?.steps.get(name);
  }

  /** @param {keyof Flow["counts"]} what */
  rate(what) {
    return this.rates(what).at(-1) ?? null;
  }

  /** @param {keyof Flow["counts"]} what */
  rates(what) {
    return this.#readings.flatMap((reading, index) => {
      const earlier = this.#readings[Math.max(0, index - SPAN)];
      return earlier && index > 0
        ? [Math.max(0, reading.flow.counts[what] - earlier.flow.counts[what]) / (reading.seconds - earlier.seconds)]
        : [];
    });
  }

  /**
   * How fast one of a step's counts grows; null until that is known.
   * @type {(name: string, counted: (step: Step) => number) => number | null}
   */
  stepRate(name, counted) {
    const now = this.#readings.at(-1);
    const earlier = this.#readings.at(-1 - SPAN) ?? this.#readings[0];
    const [before, after] = [earlier?.steps.get(name), now?.steps.get(name)];
    if (!now || !earlier || now === earlier || !before || !after || counted(after) < counted(before)) return null;
    return (counted(after) - counted(before)) / (now.seconds - earlier.seconds);
  }

  /**
   * The seconds that a batch takes, with its wait in the queue: of late if any have passed, or else since the start.
   * A slow step takes each batch into its backlog at once, so there it is the time to clear that at its present pace.
   * @param {string} name
   */
  latency(name) {
    const step = this.step(name);
    const inHand = step?.gauges.backlog_records;
    if (inHand !== undefined) {
      const pace = this.stepRate(name, (one) => one.records_out + one.rejects);
      return inHand && pace ? inHand / pace : null;
    }
    const batches = this.stepRate(name, (one) => one.batches);
    if (batches) return (this.stepRate(name, (one) => one.seconds) ?? 0) / batches;
    return step?.batches ? step.seconds / step.batches : null;
  }
}
