import { MessagesSquare } from "lucide-preact";
import type { VNode } from "preact";
import { Conversation } from "../conversation/view.tsx";
import { hrefOf, type Place } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Empty } from "../ui/parts.tsx";
import { Finder } from "./finder.tsx";

export function SessionsView({ place }: { place?: Place }): VNode {
  const mainKey = useLink().client.value?.hello.snapshot.sessionDefaults.mainSessionKey;
  return (
    <div class="sessions" data-open={place !== undefined}>
      <Finder place={place} />
      {place ? (
        <Conversation key={place.key} place={place} />
      ) : (
        <div class="conversation">
          <Empty icon={MessagesSquare} title="Choose a session">
            <p>Read a conversation as it happens, or talk to the agent yourself.</p>
            <a class="button primary" href={hrefOf({ key: mainKey ?? "main" })}>
              Open the main session
            </a>
          </Empty>
        </div>
      )}
    </div>
  );
}
