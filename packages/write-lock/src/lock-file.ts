import {
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { hasCode } from "./errors.ts";
import { formatPayload, type LockHolder, parsePayload } from "./payload.ts";
import type { LockContents } from "./staleness.ts";

const MAX_PAYLOAD_BYTES = 8192;

export function lockPathOf(file: string): string {
  return `${resolve(file)}.lock`;
}

/** An open lock file. Its path may since have come to name another file, or none. */
export class LockFile {
  readonly fd: number;
  readonly #path: string;
  #identity: BigIntStats | undefined;

  /** Undefined if there is one already. */
  static create(path: string): LockFile | undefined {
    return LockFile.#open(path, constants.O_RDWR | constants.O_CREAT | constants.O_EXCL, "EEXIST");
  }

  /** Undefined if there is none. */
  static open(path: string, access: "O_RDONLY" | "O_RDWR"): LockFile | undefined {
    return LockFile.#open(path, constants[access] | constants.O_NOFOLLOW | constants.O_NONBLOCK, "ENOENT");
  }

  static #open(path: string, flags: number, expectedCode: string): LockFile | undefined {
    try {
      return new LockFile(path, openSync(path, flags, 0o600));
    } catch (error) {
      if (hasCode(error, expectedCode)) return undefined;
      throw error;
    }
  }

  private constructor(path: string, fd: number) {
    this.#path = path;
    this.fd = fd;
  }

  /** Whether the path still names this file. A lock on any other file excludes nobody. */
  isCurrent(): boolean {
    this.#identity ??= fstatSync(this.fd, { bigint: true });
    const named = lstatSync(this.#path, { bigint: true, throwIfNoEntry: false });
    return named?.ino === this.#identity.ino && named.dev === this.#identity.dev;
  }

  read(): LockContents {
    const buffer = Buffer.allocUnsafe(MAX_PAYLOAD_BYTES);
    const size = readSync(this.fd, buffer, 0, buffer.length, 0);
    const holder = parsePayload(new TextDecoder().decode(buffer.subarray(0, size)));
    return { holder, emptySinceMs: size === 0 ? fstatSync(this.fd).mtimeMs : undefined };
  }

  write(holder: LockHolder): void {
    writeFileSync(this.fd, formatPayload(holder));
  }

  /** Call only with the kernel lock: that is what keeps others from replacing the file between check and unlink. */
  unlink(): void {
    try {
      if (this.isCurrent()) unlinkSync(this.#path);
    } catch (error) {
      if (!hasCode(error, "ENOENT")) throw error;
    }
  }

  /** Unlinks while still locked, then unlocks. */
  release(): void {
    try {
      this.unlink();
    } catch {
      // Closing frees the lock all the same, and the next holder clears the file.
    }
    this.close();
  }

  close(): void {
    closeSync(this.fd);
  }
}
