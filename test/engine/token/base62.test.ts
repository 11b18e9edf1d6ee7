import fc from "fast-check";
import { expect, test } from "vitest";
import { base62Length, fromBase62, toBase62 } from "../../../src/engine/token/base62.ts";
import { SEEDED } from "./arbitrary.ts";

const INVALID = expect.objectContaining({ kind: "invalid-token" });

test.each([
  [[], ""],
  [[0], "00"],
  [[61], "0z"],
  [[62], "10"],
  [[255], "47"],
  [[1, 0], "048"],
  [new Array(32).fill(255), "yhjskwdA6OZ1AL1YmHWZWm8LLG7HjnuCA2j5rOw8Xp1"],
  [[...new Array(32).fill(0), 10], `${"0".repeat(43)}0A`],
])("%j is %j", (bytes, text) => {
  expect(toBase62(Uint8Array.from(bytes))).toBe(text);
  expect([...fromBase62(text)]).toEqual(bytes);
});

test("any bytes come back, from a text whose length depends on theirs alone", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), (bytes) => {
    const text = toBase62(bytes);
    expect(text).toMatch(/^[0-9A-Za-z]*$/);
    expect(text).toHaveLength(base62Length(bytes.length));
    expect(fromBase62(text)).toEqual(bytes);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test("of all texts of two digits, exactly 256 are read", () => {
  const digits = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
  const read = digits.flatMap((first) =>
    digits.flatMap((second) => {
      try {
        return [...fromBase62(first + second)];
      } catch {
        return [];
      }
    }),
  );
  expect(read).toEqual(Array.from({ length: 256 }, (_, byte) => byte));
});

test.each([
  ["a length that no bytes have", "0"],
  ["a zero in front", "0048"],
  ["one digit after a whole block", "0".repeat(44)],
  ["one more than a byte", "48"],
  ["one more than a block", "yhjskwdA6OZ1AL1YmHWZWm8LLG7HjnuCA2j5rOw8Xp2"],
  ["punctuation", "0-"],
  ["a line break", "00\n"],
  ["another script's digit", "0٣"],
])("refuses %s", (_, text) => {
  expect(() => fromBase62(text)).toThrow(INVALID);
});
