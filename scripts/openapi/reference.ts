/** The OpenAPI document as a page for people. It needs no script, and no other site. */
import type { JsonSchema } from "@valibot/to-json-schema";
import { html, raw } from "hono/html";
import { CODES, KINDS } from "../../src/api/errors.ts";
import type { OpenApiDocument, OperationObject } from "./document.ts";

type Html = ReturnType<typeof html>;
type Route = OperationObject & { readonly method: string; readonly path: string };

export function referencePage({ info, servers, tags, paths, components }: OpenApiDocument): string {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, each]) => ({ ...each, path, method })),
  );
  const under = (tag: string): Route[] => routes.filter((route) => route.tags.includes(tag));
  const schemas = Object.entries(components.schemas);
  const base = servers[0].url;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/reference.css">
</head>
<body>
<header>
<p><a href="/">Play the game</a> · <a href="${base}/openapi.json">OpenAPI document</a></p>
<h1>${info.title}</h1>
${info.description.split("\n\n").map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
<p>Every path starts with <code>${base}</code>.</p>
</header>
<nav aria-label="Contents">
${tags.map(({ name }) => links(name, under(name).map(linkToRoute)))}
${links(
  "Replies",
  schemas.map(([name]) => linkToSchema(name)),
)}
${links("Errors", Object.keys(CODES).map(linkToSchema))}
</nav>
<main>
${tags.map(({ name }) => html`<h2>${name}</h2>${under(name).map(showRoute)}`)}
<h2>Replies</h2>
<p>Later versions may add fields.</p>
${schemas.map(([name, schema]) => html`<section id="${name}"><h3>${name}</h3>${fields(schema, false)}</section>`)}
<h2>Errors</h2>
<p>An error's <code>type</code> links to its entry here. For a type that you do not know, go by its <code>code</code>.</p>
${Object.entries(CODES).map(([code, [status, , cause]]) => showError(code, status, cause))}
</main>
</body>
</html>
`.toString();
}

/** Text in which backquotes mark code. */
function prose(text = ""): Html {
  const parts = text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
  return html`${parts}`;
}

const linkToRoute = (route: Route): Html =>
  html`<a href="#${route.operationId}">${route.summary}</a>`;
const linkToSchema = (name: string): Html => html`<a href="#${name}">${name}</a>`;

function links(heading: string, items: Html[]): Html {
  return html`<div><b>${heading}</b><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>`;
}

function showRoute(route: Route): Html {
  const body = route.requestBody?.content["application/json"];
  const parameters = route.parameters.map(({ name, schema, description, required }) =>
    field(name, { ...schema, description }, required),
  );
  const responses = Object.entries(route.responses).map(([status, { description, content }]) => {
    const name = content["application/json"]?.schema.$ref?.split("/").pop();
    return html`<li><b>${status}</b> ${name ? linkToSchema(name) : prose(description)}</li>`;
  });
  return html`<section id="${route.operationId}">
<h3>${route.summary}</h3>
<p class="route"><b>${route.method.toUpperCase()}</b> ${raw(route.path.replaceAll("/", "<wbr>/"))}</p>
<p>${prose(route.description)}</p>
${parameters.length > 0 && html`<h4>Parameters</h4><dl>${parameters}</dl>`}
${body && html`<h4>Body</h4><pre>${JSON.stringify(body.example).replaceAll(/(?<="):|,/g, "$& ")}</pre>${fields(body.schema, true)}`}
<h4>Replies</h4><ul class="replies">${responses}</ul>
</section>`;
}

function showError(code: string, status: number, cause: string): Html {
  const kinds = Object.entries(KINDS).filter(([, [ofCode]]) => ofCode === code);
  const rows = kinds.map(
    ([kind, [, facts, why]]) =>
      html`<dt id="${kind}"><code>${kind}</code> <span>${facts.join(", ")}</span></dt><dd>${prose(why)}</dd>`,
  );
  return html`<section id="${code}"><h3>${code}</h3><p><b>${status}</b> ${prose(cause)}</p>${rows.length > 0 ? html`<dl>${rows}</dl>` : ""}</section>`;
}

function fields({ properties = {}, required = [] }: JsonSchema, marksRequired: boolean): Html {
  const rows = Object.entries(properties).map(([name, schema]) =>
    field(name, schema as JsonSchema, marksRequired && required.includes(name)),
  );
  return html`<dl>${rows}</dl>`;
}

function field(name: string, schema: JsonSchema, isRequired: boolean): Html {
  const facts = [typeOf(schema), ...limitsOf(schema), ...(isRequired ? ["required"] : [])];
  const inner = (schema.items ?? schema) as JsonSchema;
  return html`<dt><code>${name}</code> <span>${facts.join("; ")}</span></dt>
<dd>${prose(schema.description)}${inner.properties && fields(inner, false)}</dd>`;
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.anyOf) return schema.anyOf.map((each) => typeOf(each as JsonSchema)).join(" | ");
  if (schema.type !== "array") return `${schema.type}`;
  return `array of ${typeOf(schema.items as JsonSchema)}`;
}

/** Leaves out `maxLength`, which is only a rough bound. Descriptions give the exact ones. */
function limitsOf(schema: JsonSchema): string[] {
  const { minimum, maximum, minItems = 0, maxItems } = schema;
  const limits: string[] = [];
  if (maximum !== undefined) limits.push(`${minimum} to ${maximum}`);
  if (maxItems !== undefined) limits.push(`${minItems} to ${maxItems} items`);
  if (typeof schema.default === "number") limits.push(`default ${schema.default}`);
  return limits;
}
