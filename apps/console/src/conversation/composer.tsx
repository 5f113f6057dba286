import { ArrowUp, Square } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, plural } from "../data/format.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { useToast } from "../ui/toasts.tsx";

/** `crypto.randomUUID` is missing on a page served over plain HTTP from another machine. */
function newRunId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}

interface ComposerProps {
  sessionKey: string;
  /** Whether there is anything to stop. */
  busy: boolean;
  onSent(): void;
}

export function Composer({ sessionKey, busy, onSent }: ComposerProps): VNode {
  const link = useLink();
  const toast = useToast();
  const [draft, setDraft] = useState("");
  const [unsent, setUnsent] = useState(0);
  const lastSend = useRef(Promise.resolve());
  const allowed = link.allows("operator.write");

  /** The idempotency key makes it safe to send again after a lost connection. */
  async function deliver(message: string): Promise<void> {
    try {
      await link.insist("chat.send", { sessionKey, message, idempotencyKey: newRunId() });
      onSent();
    } catch (error) {
      setDraft((since) => (since ? `${message}\n${since}` : message));
      toast({ text: `Not sent. ${messageOf(error)}`, tone: "bad" });
    }
    setUnsent((count) => count - 1);
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    setUnsent((count) => count + 1);
    lastSend.current = lastSend.current.then(() => deliver(draft));
  }
  const stop = async (): Promise<string> =>
    `Stopped ${plural((await link.request("chat.abort", { sessionKey })).runIds.length, "message")}.`;

  return (
    <form class="composer" onSubmit={submit}>
      <div class="composer-box">
        <textarea
          aria-label="Message"
          rows={1}
          placeholder={allowed ? "Write a message" : "This token can only read"}
          disabled={!allowed}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
        />
        {busy && (
          <Action needs="operator.write" run={stop}>
            <Square /> Stop
          </Action>
        )}
        <button type="submit" class="button primary icon" aria-label="Send" disabled={!draft.trim()}>
          <ArrowUp />
        </button>
      </div>
      {unsent > 0 && link.state.value !== "live" && (
        <p class="footnote">{plural(unsent, "message")} will be sent when the gateway is back. Keep this page open.</p>
      )}
    </form>
  );
}
