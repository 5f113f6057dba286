import { PostgresStore } from "@laneway/postgres-store";
import { describeJobStoreContract } from "@laneway/testkit/job-store-contract";
import { emptyDatabase, hasPostgres } from "@laneway/testkit/postgres";
import { describeStoreContract } from "@laneway/testkit/store-contract";
import { describe } from "vitest";
import { open } from "./open.ts";

describe.skipIf(!hasPostgres)("the session store", () => {
  describeStoreContract(async () => {
    const url = await emptyDatabase();
    return () => PostgresStore.open({ url });
  });
});

describe.skipIf(!hasPostgres)("the job store", () => {
  const newStorage = async () => {
    const url = await emptyDatabase();
    return async () => (await open(url)).jobs;
  };
  describeJobStoreContract(newStorage, { shared: true });
});
