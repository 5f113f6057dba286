import { tempDir } from "@laneway/testkit/folders";
import { describeStoreContract } from "@laneway/testkit/store-contract";
import { FileStore } from "@laneway/transcript-store";

describeStoreContract(() => {
  const stateDir = tempDir();
  return () => FileStore.open({ stateDir });
});
