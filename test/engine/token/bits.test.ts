import fc from "fast-check";
import { expect, test } from "vitest";
import { BitReader, BitWriter } from "../../../src/engine/token/bits.ts";
import { SEEDED } from "./arbitrary.ts";

const INVALID = expect.objectContaining({ kind: "invalid-token" });

test("packs from the highest bit down, and fills the last byte with zeros", () => {
  const bits = new BitWriter();
  bits.write(0b101, 3);
  bits.count(0);
  bits.count(4);
  bits.flag(true);
  expect([...bits.finish()]).toEqual([0b101_1_0010, 0b1_1_000000]);
});

test("fields of every width come back", () => {
  const field = fc
    .nat(32)
    .chain((width) => fc.tuple(fc.integer({ min: 0, max: 2 ** width - 1 }), fc.constant(width)));
  const property = fc.property(fc.array(field), fc.nat(70_000), (fields, count) => {
    const writer = new BitWriter();
    for (const [value, width] of fields) writer.write(value, width);
    writer.count(count);
    const reader = new BitReader(writer.finish());
    expect(fields.map(([, width]) => [reader.read(width), width])).toEqual(fields);
    expect(reader.count()).toBe(count);
    reader.finish();
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test.each([8, -1, 0.5, Number.NaN, 2 ** 32])("will not write %d in three bits", (value) => {
  expect(() => new BitWriter().write(value, 3)).toThrow(RangeError);
});

test("refuses to read past the end, an endless count, an index out of range and leftovers", () => {
  const reader = (...bytes) => new BitReader(Uint8Array.from(bytes));
  expect(() => reader(0).read(9)).toThrow(INVALID);
  expect(() => reader(0, 0, 0, 0, 255, 255, 255, 255, 255).count()).toThrow(INVALID);
  expect(() => reader(0b11_000000).oneOf("abc", 2)).toThrow(INVALID);
  expect(() => reader(0).finish()).toThrow(INVALID);
  const partly = reader(1);
  partly.read(4);
  expect(() => partly.finish()).toThrow(INVALID);
});
