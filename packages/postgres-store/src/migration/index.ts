export {
  MigrationError,
  type MigrationOptions,
  type MigrationProgress,
  type MigrationReport,
  migrateStore,
} from "./migrate.ts";
