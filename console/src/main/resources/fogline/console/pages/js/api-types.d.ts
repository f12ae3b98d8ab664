// The answers of the API, as /api/openapi.yaml describes them.

export interface About {
  version: string;
  /** Whether this is a node of a site, or one flow under `fogline run`. */
  mode: "site" | "run";
}

export interface Mistake {
  place: { file: string; line: number; column: number; length: number };
  message: string;
}

export interface Site {
  nodes: Member[];
  flows: Flow[];
}

export interface Member {
  address: string;
  api: string;
  oldest: boolean;
  home_of: string[];
  load: { cores: number; cpu: number; heap_used: number; heap_limit: number } | null;
}

export type FlowState = "starting" | "running" | "stopping" | "stopped" | "finished" | "failed" | "moved";

export interface Flow {
  name: string;
  state: FlowState;
  revision: number;
  since: string;
  /** When its figures were taken, by the node's clock. */
  time: string;
  home: string | null;
  message: string | null;
  counts: { read: number; written: number; rejected: number };
  steps: Step[];
  /** The step that holds the others back, if one does. */
  bottleneck: string | null;
  notices: { time: string; node: string; text: string }[];
}

export interface Step {
  name: string;
  records_in: number;
  records_out: number;
  /** For each branch, in order; one entry for a step that has no branches. */
  records_by_branch: number[];
  rejects: number;
  batches: number;
  seconds: number;
  watermark: string | null;
  /** In the last checkpoint. */
  state_bytes: number;
  /** What keeps it from its work at this moment, such as a broker that does not answer. */
  trouble: { text: string; since: string } | null;
  gauges: Record<string, number>;
}

export interface Graph {
  width: number;
  height: number;
  steps: GraphStep[];
  edges: Edge[];
}

export interface GraphStep {
  name: string;
  verb: string;
  kind: "source" | "step" | "sink";
  /** Its main setting on one line, without passwords. */
  summary: string;
  part: string | null;
  sites: string[];
  /** Empty if the flow's mistakes hide them. */
  fields: { name: string; type: string }[];
  branches: string[];
  /** A schedule's next firings. */
  firings: string[];
  /** The first and last line of its text. */
  lines: [number, number];
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Edge {
  from: string;
  to: string;
  branch: number;
  /** The data of an SVG path. */
  path: string;
  label_x: number;
  label_y: number;
}

/** Values as a sink would write them in JSON, each as text, so that no long loses digits. NULL is null. */
export interface Records {
  fields: string[];
  rows: (string | null)[][];
  /** How many there were, if the rows are only the first. */
  total: number;
}

export interface Reject {
  step: string;
  reason: string;
  where: string | null;
  record: unknown;
}

export interface Rejects {
  kept_in: string | null;
  rejects: Reject[];
}

export interface Run {
  run: number;
  name: string;
  outcome: string;
  started: string;
  seconds: number | null;
  steps: { step: string }[];
  rejects: { step: string; reason: string }[];
}

export interface Verb {
  name: string;
  help: string;
  kind: "source" | "step" | "sink";
  options: Option[];
}

export interface Option {
  name: string;
  help: string;
  /** What the reference calls its values, such as "duration". */
  shape: string;
  required: boolean;
  fallback: string | null;
  choices: string[];
  /** Whether its value is given as YAML, as a list or a map is. Other values are plain text. */
  structured: boolean;
  /** Whether it stands beside the verb, as `part` does. */
  beside: boolean;
}

/** A flow's text in the editor. `base` names the deployed flow whose files, variables and passwords it keeps. */
export interface Draft {
  text: string;
  base: string | null;
  /** What the base was when the edit began. */
  revision: string | null;
  /** Whether saved schemes take the place of the base's own files of their names. */
  take_saved: boolean;
}

export interface CheckedDraft {
  /** The base's own files for which another scheme is saved under the same name. */
  differing: string[];
  name: string;
  mistakes: Mistake[];
  warnings: string[];
  /** Null if the text is not even YAML with steps. */
  graph: Graph | null;
  /** For each step, the options that it may have, and the values of those that it has. */
  forms: Record<string, { options: Option[]; values: Record<string, string>; from: string[] }>;
}

export type DraftEdit =
  | { action: "put"; step: string | null; name: string; verb: string; from: string[]; values: Record<string, string> }
  | { action: "remove"; step: string };

export interface Trial {
  outputs: { step: string; records: Records }[];
  /** The first of them. */
  rejects: Reject[];
  rejected: number;
}

export interface Pool {
  flow: string;
  step: string;
  node: string;
  workers: number | null;
  size: number;
  explanation: string;
  queued: number;
  running: number;
}

/** The last minutes. Times are seconds since 1970, and shares run from 0 to 1. */
export interface History {
  nodes: { address: string; times: number[]; cpu: number[]; memory: number[] }[];
  pools: {
    flow: string;
    step: string;
    node: string;
    times: number[];
    sizes: number[];
    changes: { time: number; size: number; reason: string }[];
  }[];
}

export interface Usage {
  limit: number | null;
  predicted: number;
  measured: number | null;
  /** Why `measured` is null. */
  unmeasured: string | null;
}

export interface Plan {
  name: string;
  sites: { name: string; flows: { name: string; here: boolean }[]; cores: Usage; memory: Usage; bandwidth: Usage }[];
  links: { stream: string; from: string; broker: string; to: string; written: Usage; read: Usage }[];
}
