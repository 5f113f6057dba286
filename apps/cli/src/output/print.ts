import { once } from "node:events";
import { styleText } from "node:util";
import { INDENT, printable, toJson } from "./text.ts";
import { wrap } from "./width.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

/** Colours `text` if `stream` is a terminal that wants colour. */
export function paint(style: Style | undefined, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  if (!style || !text || !stream.isTTY || !stream.hasColors()) return text;
  return styleText(style, text, { validateStream: false });
}

/** A line on stdout. The caller has made its text printable. */
export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

/** Sentences made printable, and broken between words if `stream` is a terminal. */
export function prose(text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.columns ? wrap(printable(text), stream.columns) : printable(text);
}

/** Printable text, broken so that it still fits the terminal once it is indented. */
export function fitIndented(text: string): string {
  return process.stdout.columns ? wrap(text, process.stdout.columns - INDENT.length) : text;
}

/** Writes a piece of long output, and waits for a slow reader. */
export async function writePaced(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): void {
  print(toJson(value, 2));
}

/** A command's result: `value` under `--json`, else the sentence. */
export function printResult({ json }: { json?: boolean }, value: unknown, sentence: string): void {
  if (json) printJson(value);
  else print(prose(sentence));
}

/** A remark on stderr, apart from the result. */
export function note(text: string, style: Style = "dim"): void {
  clearProgress();
  process.stderr.write(`${paint(style, prose(text, process.stderr), process.stderr)}\n`);
}

export function printError(message: string): void {
  note(`error: ${message}`, "red");
}

export function isCapableTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Empties the terminal line on which progress is drawn. */
export function clearProgress(): void {
  if (isCapableTerminal(process.stderr)) process.stderr.write("\r\x1b[K");
}

/** The columns that output may fill. A pipe or a file has no limit. */
export function outputWidth(): number {
  return process.stdout.columns || Infinity;
}
