import { expect } from "vitest";
import { problemOf } from "../../src/api/errors.ts";
import { Refusal } from "../../src/engine/rules/refusal.ts";

/** Matches a Refusal or an ApiError with this code, whose message has this text. */
export const refusal = (code, text = "") =>
  expect.toSatisfy((error) => {
    const problem = error instanceof Refusal ? problemOf(error) : error.problem;
    return problem?.code === code && problem.detail.includes(text);
  }, `a refusal, ${code}, that says "${text}"`);
