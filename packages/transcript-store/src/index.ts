export * from "./transcript/messages.ts";
