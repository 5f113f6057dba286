import type { VNode } from "preact";
import { useQuery } from "../data/query.ts";
import { Loaded, Page } from "../ui/parts.tsx";
import { CleanupPlan } from "./cleanup.tsx";
import { DiskUse } from "./usage.tsx";

export function StorageView(): VNode {
  const query = useQuery("store.usage", {});
  return (
    <Page title="Storage" lead="What is stored, and what a cleanup would do.">
      <Loaded query={query}>
        {(usage) => (
          <>
            <DiskUse usage={usage} />
            <CleanupPlan mode={usage.cleanupMode} onApplied={query.refresh} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
