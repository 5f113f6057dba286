/** The shortest limit that a provider puts on a call's id. */
const MAX_ID_LENGTH = 40;

/** Hands out the call ids of one request. The answer depends only on the ids claimed before. */
export class CallIds {
  readonly #taken = new Set<string>();

  /** Gives `id` itself, or a substitute where it is blank, ill-formed or taken. */
  claim(id: string): string {
    // Ids are compared as a provider's client may rewrite them, so that they still differ afterwards.
    const portable = id.replace(/[^\w-]/g, "_").slice(0, MAX_ID_LENGTH);
    if (id.trim() !== "" && id.isWellFormed() && this.#take(portable)) return id;
    for (let serial = this.#taken.size; ; serial++) {
      const suffix = `_${serial}`;
      const substitute = portable.slice(0, MAX_ID_LENGTH - suffix.length) + suffix;
      if (this.#take(substitute)) return substitute;
    }
  }

  #take(id: string): boolean {
    if (this.#taken.has(id)) return false;
    this.#taken.add(id);
    return true;
  }
}
