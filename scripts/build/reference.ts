import { readFile } from "node:fs/promises";
import type { Files } from "../../src/node/site-folder.ts";
import { OPENAPI_PATH } from "../../src/worker/routes/site.ts";
import { openApiDocument } from "../openapi/document.ts";
import { referencePage } from "../openapi/reference.ts";

/** The OpenAPI document, and the page at /reference that shows it to people. */
export async function buildReference(): Promise<Files> {
  const document = openApiDocument();
  return new Map([
    [OPENAPI_PATH, JSON.stringify(document, null, 2)],
    ["reference.html", referencePage(document)],
    ["reference.css", await readFile(new URL("../openapi/reference.css", import.meta.url), "utf8")],
  ]);
}
