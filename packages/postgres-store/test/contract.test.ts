import { PostgresStore } from "@laneway/postgres-store";
import { freshDatabase, hasPostgres } from "@laneway/testkit/postgres";
import { describeStoreContract } from "@laneway/testkit/store-contract";
import { describe } from "vitest";

describe.skipIf(!hasPostgres)("the session store", () => {
  describeStoreContract(async () => {
    const url = await freshDatabase();
    return () => PostgresStore.open({ url });
  });
});
