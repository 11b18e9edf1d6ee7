import type { Hono } from "hono";
import { fetchAsset } from "../assets.ts";
import type { AppEnv } from "../env.ts";
import { API_HEADERS } from "../headers.ts";

/** The build writes the document, so that the Worker spends no start-up time on it. */
export const OPENAPI_PATH = "openapi.json";

export function addOpenApiRoute(api: Hono<AppEnv>): void {
  api.get("/openapi.json", async (c) => {
    const { body } = await fetchAsset(c.env.ASSETS, OPENAPI_PATH);
    return new Response(body, { headers: { ...API_HEADERS, "Content-Type": "application/json" } });
  });
}
