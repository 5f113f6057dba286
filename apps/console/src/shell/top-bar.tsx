import { LogOut } from "lucide-preact";
import type { VNode } from "preact";
import { formatShort, plural } from "../data/format.ts";
import { useOverview } from "../data/overview.ts";
import { useLink } from "../link/link.ts";
import logo from "../logo.svg";
import { Badge } from "../ui/parts.tsx";
import { VIEWS } from "./views.ts";

export function TopBar({ currentId }: { currentId: string }): VNode {
  const link = useLink();
  const status = useOverview().status.data;
  const waiting = status?.queue.waiting ?? 0;
  const warnings = status?.warnings.length ?? 0;
  const state = link.state.value;
  return (
    <header class="top-bar">
      <span class="brand">
        <img src={logo} alt="" />
        Laneway
      </span>
      <nav aria-label="Views">
        {VIEWS.map(({ id, name, Icon }) => (
          <a key={id} href={`#/${id}`} aria-current={id === currentId ? "page" : undefined}>
            <Icon />
            {name}
            {id === "queue" && waiting > 0 && (
              <span class="count" data-tone="wait">
                {formatShort(waiting)}
              </span>
            )}
          </a>
        ))}
      </nav>
      <div class="top-state">
        {warnings > 0 && (
          <a href="#/queue">
            <Badge tone="wait">{plural(warnings, "warning")}</Badge>
          </a>
        )}
        <span class="connection" data-tone={state === "live" ? "good" : "wait"}>
          {state === "live" ? "Connected" : state === "lost" ? "Reconnecting…" : "Connecting…"}
        </span>
        <button
          type="button"
          class="button quiet icon"
          aria-label="Sign out"
          title="Sign out"
          onClick={() => link.signOut()}
        >
          <LogOut />
        </button>
      </div>
    </header>
  );
}
