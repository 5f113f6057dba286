import { basename, dirname, join, relative } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Disk, nodeDisk } from "@laneway/transcript-store";

type Write = { offset: number; bytes: Buffer } | { size: number };
/** Names that change together, as the two of a rename do. Undefined removes one. */
type NameChange = [string, number | undefined][];
type Inode =
  | { kind: "file"; size: number; synced: Buffer; unsynced: Write[] }
  | { kind: "folder"; synced: NameChange; unsynced: NameChange[] };

/** What a disk has stored, and what it was given but has not promised to keep. The first inode is the root. */
export type DiskState = Inode[];

/** How much of an unsynced change survives: 0 none, 1 all, or a part in between. */
export type Luck = () => number;

function resized(content: Buffer, size: number) {
  return Buffer.concat([content], size);
}

function written(content: Buffer, write: Write, share: number) {
  if (share === 0) return content;
  if ("size" in write) return resized(content, write.size);
  const kept = write.bytes.subarray(0, Math.floor(write.bytes.length * share));
  // A torn write leaves the file short, or at full length with zeros for the rest.
  const length = kept.length % 2 ? kept.length : write.bytes.length;
  const result = resized(content, Math.max(content.length, write.offset + length));
  kept.copy(result, write.offset);
  return result;
}

/** What a power cut leaves of `state`, by path. A folder has no content. Each unsynced change has its own luck. */
export function survivors(state: DiskState, luck: Luck, path = ".", inode = state[0]): [string, Buffer?][] {
  if (inode.kind === "file")
    return [[path, inode.unsynced.reduce((content, write) => written(content, write, luck()), inode.synced)]];
  const names = new Map([...inode.synced, ...inode.unsynced.filter(() => luck() > 0.5).flat()]);
  const inside = [...names].flatMap(([name, id]) =>
    id === undefined ? [] : survivors(state, luck, join(path, name), state[id]),
  );
  return [[path], ...inside];
}

/** A real folder, with a record of what POSIX promises about it after a power cut and nothing more. */
export class SimulatedDisk implements Disk {
  /** While set, a file's sync fails and its unsynced writes are forgotten, as on Linux. Reads still show them. */
  syncsFail = false;
  freeBytes = nodeDisk.freeBytes;
  readonly #root: string;
  readonly #onStep: (step: string) => void;
  readonly #inodes: DiskState = [{ kind: "folder", synced: [], unsynced: [] }];
  readonly #ids: Map<string, number>;

  /** `root` is empty. `onStep` runs before each operation. */
  constructor(root: string, onStep: (step: string) => void) {
    this.#root = root;
    this.#onStep = onStep;
    this.#ids = new Map([[root, 0]]);
  }

  state(): DiskState {
    return this.#inodes.map((inode) => ({ ...inode, unsynced: [...inode.unsynced] }));
  }

  makeFolder(path: string) {
    if (this.#ids.has(path)) return;
    this.makeFolder(dirname(path));
    this.#step("make", path);
    nodeDisk.makeFolder(path);
    this.#create(path, { kind: "folder", synced: [], unsynced: [] });
  }

  append(path: string, bytes: Buffer) {
    this.#step("append to", path);
    nodeDisk.append(path, bytes);
    this.#record(path, { offset: this.#file(path).size, bytes });
  }

  overwrite(path: string, offset: number, bytes: Buffer) {
    this.#step("overwrite", path);
    nodeDisk.overwrite(path, offset, bytes);
    this.#record(path, { offset, bytes });
  }

  truncate(path: string, size: number) {
    this.#step("truncate", path);
    nodeDisk.truncate(path, size);
    this.#record(path, { size });
  }

  rename(from: string, to: string) {
    this.#step("rename", from);
    nodeDisk.rename(from, to);
    this.#name([from, undefined], [to, this.#ids.get(from)]);
  }

  remove(path: string) {
    if (!this.#ids.has(path)) return;
    this.#step("remove", path);
    nodeDisk.remove(path);
    this.#name([path, undefined]);
  }

  async write(path: string, content) {
    this.#step("create", path);
    await nodeDisk.write(path, []);
    this.#record(path, { size: 0 });
    for await (const chunk of content) this.append(path, Buffer.from(chunk));
  }

  async sync(path: string) {
    this.#step("sync", path);
    const inode = this.#inodes[this.#ids.get(path)];
    if (!inode) throw Object.assign(new Error(`ENOENT: ${path}`), { code: "ENOENT" });
    const count = inode.unsynced.length;
    await setImmediate();
    const changes = inode.unsynced.splice(0, count);
    if (inode.kind === "folder") inode.synced = [...inode.synced, ...changes.flat()];
    else if (this.syncsFail) throw Object.assign(new Error("EIO: i/o error, fsync"), { code: "EIO" });
    else inode.synced = changes.reduce((content, write) => written(content, write, 1), inode.synced);
  }

  #step(what: string, path: string) {
    this.#onStep(`${what} ${relative(this.#root, path)}`);
  }

  #create(path: string, inode: Inode) {
    this.#name([path, this.#inodes.push(inode) - 1]);
  }

  #name(...changes: NameChange) {
    for (const [path, id] of changes) {
      if (id === undefined) this.#ids.delete(path);
      else this.#ids.set(path, id);
    }
    this.#inodes[this.#ids.get(dirname(changes[0][0]))].unsynced.push(
      changes.map(([path, id]) => [basename(path), id]),
    );
  }

  #file(path: string) {
    if (!this.#ids.has(path)) this.#create(path, { kind: "file", size: 0, synced: Buffer.alloc(0), unsynced: [] });
    return this.#inodes[this.#ids.get(path)];
  }

  #record(path: string, write: Write) {
    const file = this.#file(path);
    file.unsynced.push(write);
    file.size = "size" in write ? write.size : Math.max(file.size, write.offset + write.bytes.length);
  }
}
