import type { Result } from "@laneway/protocol";
import type { VNode } from "preact";
import { formatBytes, formatCount, plural } from "../data/format.ts";
import { Card, Stats } from "../ui/parts.tsx";

type Usage = Result<"store.usage">;
type Agent = Usage["agents"][number];

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const bytesOf = (agent: Agent): number => sum(Object.values(agent.bytes));

export function DiskUse({ usage: { agents, databaseBytes, freeBytes, stateDir } }: { usage: Usage }): VNode {
  const onFiles = freeBytes !== undefined;
  const parts = [
    { name: "Transcripts", bytes: sum(agents.map(({ bytes }) => bytes.transcripts)) },
    { name: "Archives", bytes: sum(agents.map(({ bytes }) => bytes.archives)) },
    { name: onFiles ? "Journal and search" : "Other tables and indexes", bytes: databaseBytes },
    ...(onFiles ? [{ name: "Index and other", bytes: sum(agents.map(({ bytes }) => bytes.other)) }] : []),
  ];
  const stats = [
    { name: "In use", value: formatBytes(sum(parts.map(({ bytes }) => bytes))) },
    onFiles ? { name: "Free on disk", value: formatBytes(freeBytes) } : { name: "Kept in", value: "PostgreSQL" },
    { name: "Sessions", value: formatCount(sum(agents.map(({ sessions }) => sessions))) },
    { name: "Agents", value: formatCount(agents.length) },
  ];
  return (
    <>
      <Stats items={stats} />
      <Card title="Disk use" tools={<code class="clip muted">{stateDir}</code>}>
        <div class="usage">
          <div class="usage-bar" aria-hidden="true">
            {parts.map(({ name, bytes }) => (
              <span key={name} hidden={bytes === 0} style={{ flexGrow: bytes }} />
            ))}
          </div>
          <ul class="legend">
            {parts.map(({ name, bytes }) => (
              <li key={name}>
                {name} <strong>{formatBytes(bytes)}</strong>
              </li>
            ))}
          </ul>
        </div>
        <ul class="rows" aria-label="Agents">
          {agents.map((agent) => (
            <li key={agent.agentId}>
              <div class="row-main">
                <span class="clip">Agent {agent.agentId}</span>
                <small>{plural(agent.sessions, "session")}</small>
              </div>
              <span>{formatBytes(bytesOf(agent))}</span>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
