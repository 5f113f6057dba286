import { basename } from "node:path";
import { newHeader, planAppend } from "../files/appends.ts";
import { nodeDisk } from "../files/disk.ts";
import { ownerMark } from "../files/ownership.ts";
import { Tails } from "../files/tails.ts";

/** Ends a transcript that no row names with its key, so that as an archive it is listed under that key. */
export async function markOwner(
  path: string,
  owner: { key: string; sessionId: string },
  stateDir: string,
  nowMs: number,
): Promise<void> {
  const tail = await new Tails(() => {}).tail(path);
  const header = newHeader(owner.key, owner.sessionId, stateDir, nowMs);
  nodeDisk.append(path, Buffer.from(planAppend(basename(path), tail, header, [ownerMark(owner.key)]).edit.text));
}
