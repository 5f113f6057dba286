/** All that a run has streamed so far. Events repeat it only up to a length; past that they carry just the new piece. */
export class Snapshots {
  #runId: string | undefined;
  #text = "";

  next(runId: string, whole: string | undefined, piece = ""): string {
    this.#text = whole || (runId === this.#runId ? this.#text : "") + piece;
    this.#runId = runId;
    return this.#text;
  }
}
