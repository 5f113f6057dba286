export type FindingKind =
  | "damaged-lines"
  | "broken-chain"
  | "unreadable-file"
  | "missing-file"
  | "orphan-file"
  | "stale-lock"
  | "wrong-mode"
  | "unfinished-import"
  | "rebuilt-index";

export interface Finding {
  kind: FindingKind;
  path: string;
  key?: string;
  detail: string;
  /** What the fix did. */
  fixed?: string;
  /** Why a fix that was asked for did not happen. */
  notFixed?: string;
}

/** Findings with one remedy, which resolves with what it did. */
export interface Problem {
  findings: Finding[];
  fix?: () => Promise<string>;
}
