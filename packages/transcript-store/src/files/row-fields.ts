// What the fields of a row may hold, since a person may have typed them.
type Check = (value: unknown) => boolean;

const LATEST_DATE_MS = 8.64e15;
const all = (check: Check, fields: string): [string, Check][] => fields.split(/\s+/).map((field) => [field, check]);

const CHECKS = new Map([
  ...all(
    (value) => typeof value === "number" && Math.abs(value) <= LATEST_DATE_MS,
    `sessionStartedAt lastInteractionAt startedAt endedAt runtimeMs inputTokens outputTokens totalTokens
    compactionCount memoryFlushAt memoryFlushCompactionCount spawnDepth queueDebounceMs queueCap`,
  ),
  ...all(
    (value) => typeof value === "string",
    `label displayName subject chatType parentSessionKey spawnedBy thinkingLevel verboseLevel reasoningLevel
    elevatedLevel sendPolicy providerOverride modelOverride authProfileOverride queueMode queueDrop`,
  ),
  ...all(
    (value) => Array.isArray(value) && value.every((id) => typeof id === "string"),
    "memoryFlushPending restoredFrom",
  ),
]);

/** Removes the known fields that are null or of the wrong type, and names those of the wrong type. */
export function dropUnusableFields(row: Record<string, unknown>): string[] {
  const wrong: string[] = [];
  for (const field in row) {
    if (CHECKS.get(field)?.(row[field]) !== false) continue;
    if (row[field] !== null) wrong.push(`${field} ${JSON.stringify(row[field])}`);
    delete row[field];
  }
  return wrong;
}
