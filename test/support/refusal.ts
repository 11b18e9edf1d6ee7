import { expect } from "vitest";

/** Matches a Refusal or an ApiError with this code, whose message has this text. */
export const refusal = (code, text = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });
