// Builds the bundle when npm installs this package from a git URL. Under pnpm, `prepack` does.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

// Inherited, these would make the inner npx install globally, or install this package again for ever.
const OUTER_INSTALL = /^npm_config_(global|prefix|user_agent|package|call)$/i;

// biome-ignore lint/suspicious/noUndeclaredEnvVars: the package manager runs this, not turbo
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_INSTALL.test(name)));
  for (const command of ["install --frozen-lockfile", "run build"]) {
    execSync(`npx -y ${packageManager} ${command}`, { stdio: ["ignore", 2, 2], env });
  }
}
