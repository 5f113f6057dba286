import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import { nodeDisk, StoreError } from "@laneway/transcript-store";
import { makeDurableFolder } from "@laneway/transcript-store/folder";
import type { Items, NotePage } from "./contents.ts";

const PAGE = /^(sessions\/[\w-]+\/)?\d{4}-\d\d-\d\d\.md$/;

export function* readNotes(noteFolders: ReadonlyMap<string, string>): Generator<NotePage> {
  for (const [agentId, root] of noteFolders) {
    for (const found of globSync(["*.md", "sessions/*/*.md"], { cwd: root })) {
      const path = found.replaceAll(sep, "/");
      if (!PAGE.test(path)) continue;
      const folder = path.includes("/") ? posix.dirname(path) : "";
      yield { agentId, folder, date: basename(path, ".md"), bytes: readFileSync(join(root, found)) };
    }
  }
}

/** It removes nothing, since a workspace can lie outside the state folder. */
export async function writeNotes(
  stateDir: string,
  noteFolders: ReadonlyMap<string, string>,
  pages: Items<NotePage>,
): Promise<void> {
  for await (const { agentId, folder, date, bytes } of pages) {
    const root = noteFolders.get(agentId);
    if (!root) {
      const advice = `Put a laneway.json that lists it into ${stateDir}, and run this again`;
      throw new StoreError("NOT_FOUND", `the agent "${agentId}" has notes, but no workspace to put them in. ${advice}`);
    }
    const sharer = noteFolders.keys().find((id) => id !== agentId && noteFolders.get(id) === root);
    if (sharer) {
      const advice = "Give each its own workspace in laneway.json, and run this again";
      const message = `the agents "${agentId}" and "${sharer}" have their own notes in the database, but one folder. ${advice}`;
      throw new StoreError("WRITE_FAILED", message);
    }
    const page = posix.join(folder, `${date}.md`);
    if (!PAGE.test(page)) throw new StoreError("UNREADABLE", `${JSON.stringify(page)} cannot be the name of a note`);
    const path = join(root, page);
    await makeDurableFolder(nodeDisk, dirname(path));
    await nodeDisk.write(path, [bytes]);
    await nodeDisk.sync(path);
    await nodeDisk.sync(dirname(path));
  }
}
