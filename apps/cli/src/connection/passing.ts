import { Writable } from "node:stream";
import { note } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";
import { type Dial, dial } from "./dial.ts";
import { Link } from "./link.ts";

export interface PassingOptions {
  /** The one session whose turns it runs. */
  key?: string;
  token?: string;
  /** The command prints the gateway's warnings itself. */
  showsWarnings?: boolean;
}

/** A log that keeps the warnings. Records with fields are about one message or request, which its command reports. */
function warningsInto(warnings: string[]): NodeJS.WritableStream {
  return new Writable({
    write(record: Buffer, _encoding, done): void {
      const { level, time: _time, msg, ...fields } = JSON.parse(record.toString());
      if (level === "warn" && Object.keys(fields).length === 0) warnings.push(msg);
      done();
    },
  });
}

/** Starts a gateway that ends with the link. No `status` can ask for its warnings later, so they are printed then. */
export async function linkPassing(stateDir: string, { key, token, showsWarnings }: PassingOptions): Promise<Link> {
  const { createGateway } = await import("@laneway/gateway");
  const warnings: string[] = [];
  const log = showsWarnings ? undefined : warningsInto(warnings);
  const gateway = await createGateway({ stateDir, env: process.env, passing: { key }, releaseOnExit: true, log });
  const redial: Dial = () => dial({ url: gateway.url, token: token ?? gateway.token });
  async function stop(): Promise<void> {
    await withProgress("Finishing up", gateway.close);
    for (const warning of warnings) note(`warning: ${warning}`, "yellow");
  }
  try {
    return new Link(await redial(), redial, stop);
  } catch (error) {
    await gateway.close();
    throw error;
  }
}
