import * as v from "valibot";
import { MAX_LIST_WORDS } from "../engine/rules/limits.ts";
import { quote, Refusal } from "../engine/rules/refusal.ts";
import type { AppContext } from "./env.ts";

/** Holds the largest class list. */
export const MAX_BODY_BYTES = 64 * 1024;
const LONGEST_ARRAY = MAX_LIST_WORDS;
const UTF8 = new TextDecoder();

type Schema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

/** Reads JSON whatever the Content-Type says, so that a bare `curl -d` works. */
export async function readBody<T extends Schema>(
  c: AppContext,
  schema: T,
): Promise<v.InferOutput<T>> {
  const text = await readText(c.req.raw);
  const value = text.trim() === "" ? {} : parseJson(text);
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Refusal("invalid-request", "The body must be a JSON object, in curly braces.");
  }
  for (const field of Object.values(value)) {
    // A schema checks every item before it counts them. One too many gets the same refusal.
    if (Array.isArray(field)) field.splice(LONGEST_ARRAY + 1);
  }
  return validate(schema, value);
}

export function readQuery<T extends Schema>(c: AppContext, schema: T): v.InferOutput<T> {
  const fields = Object.entries(c.req.query())
    // A form or a template writes `dictionary=` for "no choice".
    .filter(([, text]) => text !== "")
    .map(([name, text]) => {
      const wantsNumber =
        Object.hasOwn(schema.entries, name) && /number/.test(schema.entries[name].expects);
      return [name, wantsNumber && /^-?\d+$/.test(text) ? Number(text) : text];
    });
  return validate(schema, Object.fromEntries(fields));
}

async function readText(request: Request): Promise<string> {
  const declared = request.headers.get("content-length");
  if (declared !== null) {
    requireWithinLimit(Number(declared));
    return UTF8.decode(await request.arrayBuffer());
  }
  // With no declared length, stop reading as soon as it is too much.
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for await (const part of request.body ?? []) {
    bytes += part.byteLength;
    requireWithinLimit(bytes);
    text += decoder.decode(part, { stream: true });
  }
  return text + decoder.decode();
}

function requireWithinLimit(bytes: number): void {
  if (bytes <= MAX_BODY_BYTES) return;
  throw new Refusal("too-large", `A request's body can have ${MAX_BODY_BYTES} bytes. Send less.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const detail = 'The body is not JSON. Put names and strings in double quotes: {"letter": "E"}.';
    throw new Refusal("invalid-request", detail);
  }
}

export function validate<T extends Schema>(schema: T, value: object): v.InferOutput<T> {
  // First, because a misspelt field explains a missing one.
  const unknown = Object.keys(value).find((name) => !Object.hasOwn(schema.entries, name));
  if (unknown !== undefined) {
    const known = Object.keys(schema.entries).join(", ") || "none";
    throw new Refusal(
      "invalid-request",
      `${quote(unknown)} is not a field here. Fields: ${known}.`,
    );
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const unfit = issue.expected === "never" ? "is not a field here" : "is required";
  const complaint = issue.type === "strict_object" ? unfit : issue.message;
  throw new Refusal("invalid-request", `${quote(v.getDotPath(issue) ?? "")} ${complaint}.`);
}
