import { existsSync } from "node:fs";
import type { Gateway } from "@laneway/gateway";
import type { Context } from "../command.ts";
import { paint, print, prose } from "../output/print.ts";
import { printFields } from "../output/table.ts";
import { printable, toJson } from "../output/text.ts";

const URL_PASSWORD = /\/\/[^/@]*:[^/@]*@/;

/** How to run this program again. In a checkout or under npx, another terminal has no `laneway` on its PATH. */
function invocation(): string {
  const [, script = ""] = process.argv;
  const packageManager = /^pnpm\/\S+/.exec(process.env.npm_config_user_agent ?? "")?.[0].replace("/", "@");
  if (packageManager && process.env.npm_lifecycle_event === "start") return `npx -y ${packageManager} laneway`;
  const packages = process.env.npm_command === "exec" ? process.env.npm_config_package?.split("\n\n") : undefined;
  if (packages)
    return `npx -y ${packages.map((name) => `-p ${name.replace(URL_PASSWORD, "//")}`).join(" ")} -- laneway`;
  return script.endsWith(".mjs") ? `node ${script}` : "laneway";
}

/** The link signs in whoever reads it, and output that is not a terminal is usually kept as a log. */
function consoleAddress({ url, consoleLink }: Gateway): string {
  return process.stdout.isTTY ? consoleLink() : `${url.replace("ws", "http")}/`;
}

export function printBanner(gateway: Gateway, { json }: Context): void {
  const { url, port, stateDir, configPath, model } = gateway;
  if (json) {
    print(toJson({ url, port, pid: process.pid, stateDir, configPath, model }));
    return;
  }
  print(`${paint("bold", "Laneway")} is listening on ${paint("cyan", url)}\n`);
  const config = existsSync(configPath) ? configPath : `none yet (${configPath})`;
  printFields({ Console: consoleAddress(gateway), Model: model.ref, State: stateDir, Config: config });
  if (model.notice) print(`\n${paint("yellow", prose(model.notice))}`);
  const commands = ["chat", 'send "hello"', "--help"].map((words) => printable(`  ${invocation()} ${words}`));
  print(`\nTalk to it from another terminal:\n${commands.join("\n")}\n`);
}
