import { Hono } from "hono";
import type { AppEnv } from "./env.ts";
import { API_HEADERS } from "./headers.ts";
import { problem, problemFor } from "./replies.ts";
import { addAnalysisRoutes } from "./routes/analysis.ts";
import { addDailyRoute } from "./routes/daily.ts";
import { addDictionaryRoutes } from "./routes/dictionaries.ts";
import { addGameRoutes } from "./routes/games.ts";
import { addListRoutes } from "./routes/lists.ts";
import { addOpenApiRoute } from "./routes/openapi.ts";
import { addPageRoutes } from "./routes/pages.ts";

const METHODS = ["GET", "POST"];

const PREFLIGHT_HEADERS = {
  ...API_HEADERS,
  "Access-Control-Allow-Methods": METHODS.join(", "),
  "Access-Control-Allow-Headers": "*",
  "Access-Control-Max-Age": "86400",
};

export const app = new Hono<AppEnv>({ strict: false });

const api = app.basePath("/api/v1");
addGameRoutes(api);
addAnalysisRoutes(api);
addDictionaryRoutes(api);
addDailyRoute(api);
addListRoutes(api);
addOpenApiRoute(api);
addPageRoutes(app);

app.onError(problemFor);

app.notFound((c) => {
  if (c.req.method === "OPTIONS")
    return new Response(null, { status: 204, headers: PREFLIGHT_HEADERS });
  const allowed = METHODS.filter((method) => app.router.match(method, c.req.path)[0].length > 0);
  if (allowed.length === 0) {
    return problem("not-found", "There is no such route. /api/v1/openapi.json lists them all.");
  }
  const detail = `This route takes ${allowed.join(" or ")}.`;
  return problem("method-not-allowed", detail, { Allow: allowed.join(", ") });
});
