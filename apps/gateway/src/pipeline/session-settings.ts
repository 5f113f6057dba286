import type { ParsedParams } from "@laneway/protocol";
import type { RowPatch, SessionRow } from "@laneway/transcript-store";
import type { Settings } from "../config/settings.ts";

export type SettingsChange = Omit<ParsedParams<"sessions.patch">, "key">;

const SETTING_FIELDS = [
  "providerOverride",
  "modelOverride",
  "authProfileOverride",
  "thinkingLevel",
  "verboseLevel",
  "reasoningLevel",
  "sendPolicy",
  "queueMode",
  "queueDebounceMs",
  "queueCap",
  "queueDrop",
];

/** The row fields for a change of settings, where null clears one. Refuses a model or key that is not configured. */
export function settingsPatch(
  settings: Settings,
  key: string,
  row: Partial<SessionRow>,
  { model, authProfile, ...plain }: SettingsChange,
): RowPatch {
  const patch: RowPatch = Object.fromEntries(
    Object.entries(plain).flatMap(([field, value]) => (value === undefined ? [] : [[field, value ?? undefined]])),
  );
  if (model !== undefined) {
    const chosen = model === null ? undefined : settings.models.require(model);
    Object.assign(patch, { providerOverride: chosen?.provider, modelOverride: chosen?.id });
  }
  const next = settings.likelyModelOf(key, { ...row, ...patch });
  if (authProfile) settings.models.credentials(next, authProfile);
  // A named key belongs to one provider.
  if (authProfile !== undefined || next.provider !== settings.likelyModelOf(key, row).provider)
    patch.authProfileOverride = authProfile ?? undefined;
  return patch;
}

/** What a fork takes over from its source. Elevation is left out: it is granted to one session. */
export function inheritedSettings(row: SessionRow): RowPatch {
  return Object.fromEntries(SETTING_FIELDS.flatMap((field) => (row[field] === undefined ? [] : [[field, row[field]]])));
}
