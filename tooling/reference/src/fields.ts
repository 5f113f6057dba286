// Turns a schema into the rows of a Markdown table.
import * as z from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Field {
  path: string;
  required: boolean;
  schema: Schema;
}

export function jsonSchema(schema: z.ZodType, io: "input" | "output"): Schema {
  return z.toJSONSchema(schema, { io, target: "draft-7", unrepresentable: "any" });
}

const asSchema = (value: unknown): Schema | undefined =>
  typeof value === "object" && value !== null && Object.keys(value).length > 0 ? (value as Schema) : undefined;

export const formsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
export const code = (value: unknown): string => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;

/** zod gives every integer the safe range, and timers the 32-bit one. Neither is worth printing. */
const bound = (value: unknown): number | undefined =>
  typeof value === "number" && Math.abs(value) < 2 ** 31 - 1 ? value : undefined;

function range(schema: Schema): string {
  const [least, most] = [bound(schema.minimum), bound(schema.maximum)];
  const longest = bound(schema.maxLength ?? schema.maxItems);
  if (longest !== undefined) return ` ≤ ${longest}`;
  if (bound(schema.exclusiveMinimum) !== undefined) return ` > ${schema.exclusiveMinimum}`;
  if (least !== undefined) return most === undefined ? ` ≥ ${least}` : ` ${least} to ${most}`;
  return most === undefined ? "" : ` ≤ ${most}`;
}

function formText(schema: Schema): string {
  if (schema.title) return `[${schema.title}](#${schema.title.toLowerCase()})`;
  if (schema.sameAs) return `object like ${code(schema.sameAs)}`;
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  const [items, values] = [asSchema(schema.items), asSchema(schema.additionalProperties)];
  if (items) return `list${range(schema)} of ${typeText(items)}`;
  if (values) return `map of ${typeText(values)}`;
  return `${[schema.type ?? "any"].flat().join(" or ")}${range(schema)}`;
}

export function typeText(schema: Schema): string {
  return [...new Set((schema.title ? [schema] : formsOf(schema)).map(formText))].join(" or ");
}

/** Fields that several forms of a union have are listed once, with every form's type. */
function merged(forms: Field[][]): Field[] {
  return [...Map.groupBy(forms.flat(), ({ path }) => path)].map(([path, same]) => {
    const schemas = same.map(({ schema }) => schema);
    const description = [...new Set(schemas.flatMap((schema) => schema.description ?? []))].join(" ");
    return {
      path,
      required: same.length === forms.length && same.every(({ required }) => required),
      schema: same.length === 1 && schemas[0] ? schemas[0] : { anyOf: schemas, description },
    };
  });
}

function ownFields(form: Schema, path: string): Field[] {
  if (path && (form.title || form.sameAs)) return [];
  const [items, values] = [asSchema(form.items), asSchema(form.additionalProperties)];
  if (items) return fieldsOf(items, `${path}[]`);
  if (values) return fieldsOf(values, `${path}.<name>`);
  return Object.entries(form.properties ?? {}).flatMap(([name, value]) => {
    const schema = asSchema(value) ?? {};
    const field = { path: path ? `${path}.${name}` : name, required: form.required?.includes(name) ?? false, schema };
    return [field, ...fieldsOf(schema, field.path)];
  });
}

/** Every field at any depth, each parent before its children. */
export function fieldsOf(schema: Schema, path = ""): Field[] {
  return merged(
    formsOf(schema)
      .map((form) => ownFields(form, path))
      .filter((fields) => fields.length > 0),
  );
}

/** Leaves out plain objects whose children's rows say all that there is to say. */
export function worthARow(fields: Field[]): Field[] {
  return fields.filter(
    ({ path, schema }) =>
      notesOf(schema) ||
      !/^((list|map) of )?object$/.test(typeText(schema)) ||
      !fields.some((other) => other.path.startsWith(`${path}.`) || other.path.startsWith(`${path}[`)),
  );
}

export function notesOf(schema: Schema): string {
  if (schema.title) return "";
  return schema.description ?? formsOf(schema).find((form) => form.description && !form.title)?.description ?? "";
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

export function page(title: string, parts: string[]): string {
  const notice = "<!-- Written by tooling/reference from the zod schemas. Change those, not this file. -->";
  return `${[notice, `# ${title}`, ...parts].filter(Boolean).join("\n\n")}\n`;
}
