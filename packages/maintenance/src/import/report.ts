export interface LeftOut {
  /** A path below the source folder, a session key or a config key. */
  what: string;
  why: string;
}

export interface ImportReport {
  /** The source, as an absolute path. */
  dir: string;
  /** The agents that have a `sessions/` folder there. */
  agents: string[];
  imported: { sessions: number; archives: number; notes: number };
  /** Sessions and archives that an earlier run brought. */
  alreadyThere: number;
  leftOut: LeftOut[];
}

/** The folder as a whole cannot be imported. Nothing was changed. */
export class ImportError extends Error {
  override readonly name = "ImportError";
}
