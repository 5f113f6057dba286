/** What a lock file says of its holder. A field that is absent or malformed is undefined. */
export interface LockHolder {
  pid?: number;
  createdAt?: string;
  /** When the process started, in clock ticks since boot. Linux only. */
  starttime?: number;
  note?: string;
  /** True if the holder takes the kernel lock. OpenClaw does not. */
  kernel: boolean;
}

export function formatPayload(holder: LockHolder): string {
  return `${JSON.stringify(holder)}\n`;
}

export function parsePayload(text: string): LockHolder {
  const { pid, createdAt, starttime, note, kernel } = fieldsOf(text);
  return {
    pid: isCount(pid) && pid > 0 ? pid : undefined,
    createdAt: isDate(createdAt) ? new Date(createdAt).toISOString() : undefined,
    starttime: isCount(starttime) ? starttime : undefined,
    // It ends up in error messages on a terminal.
    note: typeof note === "string" ? note.replace(/\p{Cc}/gu, " ") : undefined,
    kernel: kernel === true,
  };
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isDate(value: unknown): value is string {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}
