import { Plus, Search } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../data/format.ts";
import { useOverview } from "../data/overview.ts";
import { useQuery } from "../data/query.ts";
import { goTo, type Place } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Segments, Select } from "../ui/parts.tsx";
import { Hits } from "./hits.tsx";
import { SessionList } from "./list.tsx";

const PERIODS = [
  ["", "Any time"],
  ["60", "Last hour"],
  ["1440", "Last day"],
  ["10080", "Last week"],
] as const;
const TARGETS = [
  ["messages", "In messages"],
  ["names", "In names"],
] as const;

/** The session list with its filters, and the search. */
export function Finder({ place }: { place?: Place }): VNode {
  const link = useLink();
  const count = useOverview().status.data?.sessions.count;
  const agents = useQuery("agents.list", {}).data?.agents ?? [];
  const [typed, setTyped] = useState("");
  const [target, setTarget] = useState<"messages" | "names">("messages");
  const [agent, setAgent] = useState("");
  const [minutes, setMinutes] = useState("");
  const words = typed.trim() || undefined;
  const agentId = agent || undefined;
  const inMessages = words !== undefined && target === "messages";
  const filter = { search: words, agentId, activeMinutes: Number(minutes) || undefined };
  const create = async (): Promise<void> => goTo(await link.request("sessions.create", { agentId }));

  return (
    <section class="finder" aria-label="Sessions">
      <header>
        <div class="finder-title">
          <h1>Sessions</h1>
          {count !== undefined && <span class="muted">{formatCount(count)}</span>}
          <Action needs="operator.write" label="New session" run={create}>
            <Plus /> New
          </Action>
        </div>
        <label class="search">
          <Search />
          <input
            type="search"
            aria-label="Search"
            placeholder="Search messages and names"
            maxLength={512}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {words && <Segments label="Where to search" options={TARGETS} value={target} onChoose={setTarget} />}
        <div class="filters">
          <Select
            label="Agent"
            options={[["", "All agents"], ...agents.map(({ id, name }) => [id, name ?? id] as const)]}
            value={agent}
            onChoose={setAgent}
          />
          {!inMessages && <Select label="Last active" options={PERIODS} value={minutes} onChoose={setMinutes} />}
        </div>
      </header>
      {inMessages ? (
        <Hits words={words} agentId={agentId} place={place} />
      ) : (
        <SessionList filter={filter} currentKey={place?.key} />
      )}
    </section>
  );
}
