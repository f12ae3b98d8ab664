// The API's answers about schemes.
import type { Mistake, Trial } from "../api-types.js";

export interface SavedScheme {
  /** Without ".saa". A flow that is deployed from the editor finds it as NAME.saa. */
  name: string;
  saved: string;
}

export interface SchemeView {
  /** Null if the text cannot be read. */
  tree: { declarations: Group; holes: string[] } | null;
  mistakes: Mistake[];
  java: Preview;
  cpp: Preview;
  /** What it reads, as a flow would declare it; null unless it is a stream step. */
  inputs: { name: string; type: string }[] | null;
}

export interface Preview {
  code: string;
  /** Why there is no code. */
  obstacle: string | null;
}

export interface Group {
  name: string;
  takes: string;
  section: boolean;
  required: boolean;
  items: Item[];
  /** The paths at which an item can be inserted. */
  openings: string[];
}

export interface Item {
  path: string;
  form: "element" | "expression" | "text" | "hole";
  text: string;
  slots: Group[];
}

export interface Offer {
  takes: string;
  typed: boolean;
  elements: { phrase: string; usage: string; description: string }[];
  variables: { name: string; type: string }[];
}

export interface SchemeEdit {
  action: "choose" | "type" | "insert" | "remove";
  path: string;
  /** The phrase that is chosen, or the text that is typed. */
  value: string;
}

/** A stream step gives a trial, and a scheme with a `main` what it printed. */
export interface SchemeRun {
  printed: string;
  trial: Trial | null;
}
