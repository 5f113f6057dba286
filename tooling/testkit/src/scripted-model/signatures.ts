import { hash } from "node:crypto";

/** Signs thinking. Its own signatures are computed, so that a long run has nothing to remember. */
export class Signatures {
  readonly #scripted = new Set<string>();

  issue(model: string, thinking: string, scripted: string | undefined): string {
    if (scripted === undefined) return digest(model, thinking);
    this.#scripted.add(digest(model, thinking, scripted));
    return scripted;
  }

  wasIssued(model: string, thinking: string, signature: string): boolean {
    return signature === digest(model, thinking) || this.#scripted.has(digest(model, thinking, signature));
  }
}

function digest(...parts: string[]): string {
  return hash("sha256", JSON.stringify(parts), "base64");
}
