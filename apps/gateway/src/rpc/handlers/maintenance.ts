import type { Handlers } from "../call.ts";

export const maintenanceHandlers = {} satisfies Handlers;
