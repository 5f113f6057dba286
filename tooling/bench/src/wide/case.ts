import type { World } from "./world.ts";

export interface Traits {
  /** Tells apart the cases of one method, route or command. */
  variant?: string;
  /** Its job grows with the scale. Otherwise its cost should stay level. */
  linear?: boolean;
  /** Too long to repeat, or only the first time counts. */
  once?: boolean;
  only?: Backend;
}

export type Backend = "files" | "postgres";

export interface Case extends Traits {
  kind: "rpc" | "http" | "cli" | "input";
  subject: string;
  /** Prepares one sample, untimed, and gives what is to be timed. */
  arrange(world: World): Promise<() => Promise<unknown>>;
}

/** A value, or the untimed steps that lead to it. */
type Given<T> = T | ((world: World) => T | Promise<T>);

async function settle<T extends object>(given: Given<T>, world: World): Promise<T> {
  return typeof given === "function" ? given(world) : given;
}

export function nameOf({ kind, subject, variant }: Case): string {
  return `${kind} ${subject}${variant ? ` (${variant})` : ""}`;
}

export function rpc(method: string, params: Given<Record<string, unknown>> = {}, traits: Traits = {}): Case {
  async function arrange(world: World): Promise<() => Promise<unknown>> {
    const settled = await settle(params, world);
    return () => world.call(method, settled);
  }
  return { kind: "rpc", subject: method, ...traits, arrange };
}

export function cli(command: string, args: Given<string[]> = [], traits: Traits = {}): Case {
  async function arrange(world: World): Promise<() => Promise<unknown>> {
    const settled = await settle(args, world);
    return () => world.laneway([...command.split(" "), ...settled]);
  }
  return { kind: "cli", subject: command, ...traits, arrange };
}

export function input(subject: string, arrange: Case["arrange"], traits: Traits = {}): Case {
  return { kind: "input", subject, linear: true, once: true, ...traits, arrange };
}
