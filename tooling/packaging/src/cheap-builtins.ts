// Loading Node's own modules is most of what a short command such as `laneway status` costs.
import { isBuiltin } from "node:module";

const PREFIX = "\0builtin:";
const ON_EVERY_START = /[\\/](apps[\\/]cli[\\/]dist|node_modules[\\/](commander|ws))[\\/]/;
/** `ws` and commander load these at once, and use them only for wss://, compression and external subcommands. */
const SELDOM_USED = new Set(["child_process", "https", "tls", "zlib"]);

function source(name: string): string {
  const load = `process.getBuiltinModule("${name}")`;
  if (!SELDOM_USED.has(name)) return `module.exports = ${load};`;
  return `module.exports = new Proxy({}, { get: (_, key) => (key === "__esModule" ? undefined : ${load}[key]) });`;
}

/**
 * A bundler plugin that has the CLI reach built-in modules without `import`, which reads every lazy export:
 * importing `node:util`, for one, loads `worker_threads`.
 */
export const cheapBuiltins = {
  name: "cheap-builtins",
  resolveId: {
    order: "pre" as const,
    handler(id: string, importer: string | undefined): string | undefined {
      if (!isBuiltin(id) || !ON_EVERY_START.test(importer ?? "")) return undefined;
      const name = id.replace(/^node:/, "");
      // The stand-in serves only `module.name` at the time of use, which is not how our own code imports.
      if (SELDOM_USED.has(name) && !importer?.includes("node_modules")) return undefined;
      return PREFIX + name;
    },
  },
  load: (id: string): string | undefined => (id.startsWith(PREFIX) ? source(id.slice(PREFIX.length)) : undefined),
};
