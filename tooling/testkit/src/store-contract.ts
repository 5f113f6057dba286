import { describe, onTestFinished } from "vitest";
import { claimContract } from "./store-contract/claims.ts";
import { generationContract } from "./store-contract/generations.ts";
import { historyContract } from "./store-contract/history.ts";
import { inboxContract } from "./store-contract/inbox.ts";
import { outboxContract } from "./store-contract/outbox.ts";
import { rowContract } from "./store-contract/rows.ts";
import type { Start } from "./store-contract/start.ts";
import type { SessionStore } from "./store-fixtures.ts";

/** Opens a store. Each call finds what the stores of earlier calls kept. */
export type StoreOpener = () => Promise<SessionStore>;

/** Declares the tests that every backend must pass. `newStorage` runs once in each, and makes empty storage. */
export function describeStoreContract(newStorage: () => StoreOpener | Promise<StoreOpener>): void {
  const start: Start = async () => {
    const open = await newStorage();
    let store = await open();
    onTestFinished(() => store.close());
    const reopen = async (): Promise<SessionStore> => {
      await store.close();
      store = await open();
      return store;
    };
    return { store, reopen };
  };
  describe("the inbox", () => inboxContract(start));
  describe("claims and commits", () => claimContract(start));
  describe("rows", () => rowContract(start));
  describe("history", () => historyContract(start));
  describe("restarts and forks", () => generationContract(start));
  describe("the outbox", () => outboxContract(start));
}
