import { emptyBody } from "../../api/requests.ts";
import type { CheckedInputOf, ReplyOf, Route, RouteName } from "../../api/routes.ts";
import { type AppContext, type Env, originOf } from "../env.ts";
import { API_HEADERS } from "../headers.ts";
import { readBody, readQuery } from "../input.ts";

export interface Call {
  readonly env: Env;
  readonly origin: string;
  /** The token, id or date in the route's path. */
  readonly parameter: string;
}

/** A handler for each route. It is given checked input, and gives what the contract promises. */
export type Handlers = {
  [Name in RouteName]: (call: Call, input: CheckedInputOf<Name>) => Promise<ReplyOf<Name>>;
};

/** Puts HTTP around a route's handler. */
export function serve(
  route: Route,
  handle: Handlers[RouteName],
): (c: AppContext) => Promise<Response> {
  const type = route.reply === "lines" ? "text/plain; charset=utf-8" : "application/json";
  const headers = new Headers({ ...API_HEADERS, "Content-Type": type });
  return async (c) => {
    const input =
      c.req.method === "POST"
        ? await readBody(c, route.input ?? emptyBody)
        : route.input && readQuery(c, route.input);
    const call = { env: c.env, origin: originOf(c), parameter: c.req.param("parameter") ?? "" };
    const reply = await handle(call, input as never);
    const body = typeof reply === "string" ? reply : JSON.stringify(reply);
    return new Response(body, { status: route.creates ? 201 : 200, headers });
  };
}
