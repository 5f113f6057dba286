export * from "./client.ts";
export * from "./events.ts";
export * from "./frames.ts";
export type { MethodSpec } from "./methods/define.ts";
export * from "./methods/index.ts";
export type { Block, Checkpoint, Message, Outcome, Receipt, Row } from "./shapes.ts";
export * as shapes from "./shapes.ts";
export * from "./validate.ts";
