import type { TaskContext } from "@laneway/command-queue";

/** A task that runs until the test finishes it, whatever its signal says. */
export class HeldTask {
  readonly #end = Promise.withResolvers<unknown>();
  #context: TaskContext | undefined;

  run = (context: TaskContext) => {
    this.#context = context;
    return this.#end.promise;
  };

  finish = (value?: unknown) => this.#end.resolve(value);

  fail = (error: unknown) => this.#end.reject(error);

  get started() {
    return this.#context !== undefined;
  }

  get context() {
    if (!this.#context) throw new Error("The task has not started");
    return this.#context;
  }
}

/** Lets every promise reaction that is already due run. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

export const range = (length: number) => Array.from({ length }, (_, i) => i);
