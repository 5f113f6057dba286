#!/usr/bin/env node
// Old versions of Node must be able to parse this file, and the native lock addon crashes them.
// So it has no static imports and no recent syntax.

const OLDEST_NODE = 24;

// Without a listener, SIGUSR1 opens Node's debugger.
process.on("SIGUSR1", () => {});

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
}

if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) {
  process.getBuiltinModule("node:module").enableCompileCache();
  void import("./main.ts").then(({ main }) => main(process.argv.slice(2)));
} else {
  const command = process.argv.slice(1).map(shellWord).join(" ");
  console.error(`Laneway needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}. Run it as:`);
  console.error(`  npx -y node@${OLDEST_NODE} ${command.replace(/(--token[ =])\S+/, "$1TOKEN")}`);
  process.exitCode = 1;
}
