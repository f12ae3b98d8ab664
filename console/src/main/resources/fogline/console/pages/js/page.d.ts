/** What the frame shows at one address. */
export interface Page {
  title: string;
  view(): unknown;
  /** Called when the page opens, and then each second while it is in sight. */
  refresh(): Promise<void>;
  /** Whether leaving would lose the user's work. */
  hasUnsavedWork?(): boolean;
}
