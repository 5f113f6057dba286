import { PostgresStore } from "@laneway/postgres-store";
import { onTestFinished } from "vitest";

export async function open(url, options = {}) {
  const store = await PostgresStore.open({ url, ...options });
  onTestFinished(() => store.close());
  return store;
}
