export {
  type Channel,
  type ChannelDelivery,
  type ChannelHost,
  type ChannelMessage,
  DeliveryError,
} from "./channels/channel.ts";
export { ConfigError } from "./config/load.ts";
export { type ConfigInput, configSchema } from "./config/schema.ts";
export type {
  AgentReply,
  CustomRunner as AgentRunner,
  CustomTool as Tool,
  CustomToolContext as ToolContext,
} from "./embedding.ts";
export { createGateway, type Gateway, type GatewayOptions } from "./gateway.ts";
export { type MigrationProgress, type MigrationReport, migrateStore } from "./maintenance/migrate.ts";
export type { ModelCall } from "./models/runner.ts";
