// Gives `laneway` the version of the gateway that it bundles. Changesets does not count the root as a package.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readMember } from "./workspace.ts";

const { path, manifest } = readMember(".");
const { version } = readMember("apps/gateway").manifest;
writeFileSync(join(path, "package.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
