import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import manifest from "../../package.json" with { type: "json" };
import { CODES, type ProblemCode } from "../../src/api/errors.ts";
import { API_PATH } from "../../src/api/links.ts";
import { REPLIES } from "../../src/api/replies.ts";
import { MAX_BODY_BYTES } from "../../src/api/requests.ts";
import { ROUTE_GROUPS, type Route } from "../../src/api/routes.ts";

interface Operation extends Route {
  readonly method: string;
  readonly path: string;
}

type Content = Record<string, { schema: JsonSchema; example?: object }>;

interface Parameter {
  readonly name: string;
  readonly in: "path" | "query";
  readonly required: boolean;
  readonly description?: string;
  readonly schema: JsonSchema;
}

export interface OperationObject {
  readonly operationId: string;
  readonly tags: readonly string[];
  readonly summary: string;
  readonly description: string;
  readonly parameters: readonly Parameter[];
  readonly requestBody?: { required: boolean; content: Content };
  readonly responses: Record<string, { description: string; content: Content }>;
}

export interface OpenApiDocument {
  readonly openapi: string;
  readonly info: { title: string; version: string; description: string; license: object };
  readonly servers: readonly { url: string }[];
  readonly security: [];
  readonly tags: readonly { name: string }[];
  readonly paths: Record<string, Record<string, OperationObject>>;
  readonly components: { schemas: Record<string, JsonSchema> };
}

const INTRODUCTION = [
  "Hangman where the computer cheats, but never lies. There is no account and no API key, and any origin may call.",
  "The server stores nothing. Each reply carries a `token` that holds the whole game, and the next move goes to that token. A token and a move always get the same reply, so a retry is safe and an old token is an undo.",
  `Bodies are JSON of up to ${MAX_BODY_BYTES / 1024} KiB, whatever their Content-Type says; an empty one means \`{}\`. Errors are \`application/problem+json\` with a stable \`code\` and a more exact \`type\`, and a refused move costs nothing.`,
];

const PATH_PARAMETERS: Readonly<Record<string, string>> = {
  token: "The `token` of an earlier reply.",
  id: "An id from `/dictionaries`.",
  date: "As `YYYY-MM-DD`. It must have begun somewhere on earth.",
};

export function openApiDocument(): OpenApiDocument {
  const paths: OpenApiDocument["paths"] = {};
  for (const [tag, routes] of Object.entries(ROUTE_GROUPS)) {
    for (const [name, route] of Object.entries(routes)) {
      const [method, path] = name.split(" ");
      const operation = describe({ ...route, method, path }, tag);
      paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    }
  }
  const schemas = Object.entries(REPLIES).map(([name, schema]) => [name, convert(schema)]);
  return {
    openapi: "3.1.0",
    info: {
      title: "Twisted Hangman API",
      version: manifest.version,
      description: INTRODUCTION.join("\n\n"),
      license: { name: manifest.license, identifier: manifest.license },
    },
    servers: [{ url: API_PATH }],
    security: [],
    tags: Object.keys(ROUTE_GROUPS).map((name) => ({ name })),
    paths,
    components: { schemas: Object.fromEntries(schemas) },
  };
}

function convert(schema: GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { target: "draft-2020-12" });
  return converted;
}

function describe(operation: Operation, tag: string): OperationObject {
  const { id, summary, description, method, input, example, creates } = operation;
  const schema = method === "POST" && input ? convert(input) : undefined;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    parameters: parametersOf(operation),
    requestBody: schema && {
      required: Boolean(schema.required?.length),
      content: { "application/json": { schema, example } },
    },
    responses: { [creates ? 201 : 200]: success(operation), ...failures(operation) },
  };
}

function parametersOf({ method, path, input }: Operation): Parameter[] {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]): Parameter => {
    const description = PATH_PARAMETERS[name];
    return { name, in: "path", required: true, description, schema: { type: "string" } };
  });
  const { properties = {}, required = [] } = method === "GET" && input ? convert(input) : {};
  const inQuery = Object.entries(properties).map(([name, field]): Parameter => {
    const { description, ...schema } = field as JsonSchema;
    return { name, in: "query", required: required.includes(name), description, schema };
  });
  return [...inPath, ...inQuery];
}

const named = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

function success({ reply }: Operation): OperationObject["responses"][string] {
  if (reply === "lines") {
    const content: Content = { "text/plain": { schema: { type: "string" } } };
    return { description: "Plain text, one word a line, sorted.", content };
  }
  if (reply === "document") {
    const content: Content = { "application/json": { schema: { type: "object" } } };
    return { description: "An OpenAPI 3.1 document.", content };
  }
  return { description: reply, content: { "application/json": { schema: named(reply) } } };
}

function failures({ method, path, input, errors = [] }: Operation): OperationObject["responses"] {
  const codes: ProblemCode[] = [...errors, "internal"];
  if (method === "POST") codes.push("invalid-request", "too-large", "misconfigured");
  if (path.includes("{token}")) codes.push("invalid-token", "misconfigured");
  if (input) codes.push("invalid-request");

  const responses: OperationObject["responses"] = {};
  for (const [status] of codes.map((code) => CODES[code])) {
    const sharing = [...new Set(codes)].filter((code) => CODES[code][0] === status);
    responses[status] = {
      description: sharing.map((code) => `\`${code}\``).join(", "),
      content: { "application/problem+json": { schema: named("Problem") } },
    };
  }
  return responses;
}
