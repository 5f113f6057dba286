export { ConfigError } from "./config/load.ts";
export { type ConfigInput, configSchema } from "./config/schema.ts";
export { type Gateway, type GatewayOptions, startGateway } from "./gateway.ts";
export type { AgentRunner, ModelCall, ModelReply } from "./models/runner.ts";
