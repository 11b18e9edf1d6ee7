/** A date keeps the board that it had in the release. The digest is that release's: never edit it. */
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { localClient } from "../../src/index.ts";

const CYCLE_DAYS = 740;

test("every date of a whole cycle has its released board and par", async () => {
  const api = await localClient();
  const days = [];
  for (let day = 1; day <= CYCLE_DAYS; day++) {
    const date = new Date(Date.UTC(2024, 0, day)).toISOString().slice(0, 10);
    const { pattern, par } = await api.daily(date);
    days.push(`${date} ${pattern} ${par}`);
  }
  expect(days[0]).toBe("2024-01-01 RO_____ 5");
  expect(createHash("sha256").update(days.join("\n")).digest("hex")).toBe(
    "a8509b4a3ace3077ba18ea13a5ba559a1855c5dc3516b7a29c622fabe15e6315",
  );
});
