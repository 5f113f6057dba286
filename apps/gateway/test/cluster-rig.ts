// Several nodes in this process on one database, with one scripted model between them.
import { emptyDatabase } from "@laneway/testkit/postgres";
import { merge, modelConfig, startRig } from "./rig.ts";

/** Adds a node to the cluster that `first` began. */
function joinRig(first, url, { config = {}, ...options } = {}) {
  return startRig({ config: merge(modelConfig(first.model), config), env: { LANEWAY_DATABASE_URL: url }, ...options });
}

/** `start` makes the first node, which is the chief. The others get its model, and `config` or its `base`. */
export async function startCluster(count, { start = startRig, url, ...options } = {}) {
  url ??= await emptyDatabase();
  const first = await start({ env: { LANEWAY_DATABASE_URL: url }, ...options });
  const nodes = [first];
  while (nodes.length < count)
    nodes.push(await joinRig(first, url, { ...options, config: first.base ?? options.config }));
  return Object.assign(nodes, { url });
}
