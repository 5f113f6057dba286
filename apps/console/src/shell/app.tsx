import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { OverviewContext, useOverviewQueries } from "../data/overview.ts";
import { useRoute } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Toasts } from "../ui/toasts.tsx";
import { SignIn } from "./sign-in.tsx";
import { TopBar } from "./top-bar.tsx";
import { VIEWS } from "./views.ts";

function Console(): VNode {
  const { view, place } = useRoute();
  const overview = useOverviewQueries();
  const current = VIEWS.find(({ id }) => id === view) ?? VIEWS[0];
  useEffect(() => {
    document.title = `${current.name} · Laneway`;
  }, [current]);
  return (
    <OverviewContext.Provider value={overview}>
      <div class="app">
        <TopBar currentId={current.id} />
        <div role="alert">
          {useLink().state.value === "lost" && (
            <p class="lost" data-tone="wait">
              The connection to the gateway is lost. This page will catch up when it is back.
            </p>
          )}
        </div>
        <main>
          <current.View place={place} />
        </main>
      </div>
    </OverviewContext.Provider>
  );
}

export function App(): VNode {
  return <Toasts>{useLink().state.value === "signed-out" ? <SignIn /> : <Console />}</Toasts>;
}
