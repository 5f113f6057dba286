export { type ResetConfig, ResetPolicy, type ResetRule, type ResetSubject, resetPatch, type SessionType } from "./reset.ts";
