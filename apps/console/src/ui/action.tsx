import type { Scope } from "@laneway/protocol/client";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../data/format.ts";
import { useLink } from "../link/link.ts";
import { Dialog } from "./dialog.tsx";
import { useToast } from "./toasts.tsx";

interface ActionProps {
  needs: Scope;
  /** A string that it resolves with is shown as a toast. */
  run(): Promise<unknown>;
  /** Asked first. */
  question?: { title: string; detail: string; label: string };
  look?: string;
  /** For screen readers, where the visible words need their surroundings. */
  label?: string;
  children: ComponentChildren;
}

/** A button that calls the gateway, and says what came of it. */
export function Action({ needs, run, question, look = "", label, children }: ActionProps): VNode {
  const link = useLink();
  const toast = useToast();
  const [phase, setPhase] = useState<"idle" | "asking" | "busy">("idle");
  const allowed = link.allows(needs);

  async function perform(): Promise<void> {
    setPhase("busy");
    try {
      const text = await run();
      if (typeof text === "string") toast({ text });
    } catch (error) {
      toast({ text: messageOf(error), tone: "bad" });
    }
    setPhase("idle");
  }
  const press = (): void => {
    if (phase === "busy") return;
    if (question) setPhase("asking");
    else void perform();
  };

  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        aria-busy={phase === "busy"}
        disabled={!allowed || link.state.value !== "live"}
        title={allowed ? label : `This needs a token with ${needs}`}
        onClick={press}
      >
        {children}
      </button>
      {question && phase === "asking" && (
        <Dialog
          title={question.title}
          confirm={{ label: question.label, run: perform }}
          onClose={() => setPhase((now) => (now === "asking" ? "idle" : now))}
        >
          <p>{question.detail}</p>
        </Dialog>
      )}
    </>
  );
}
