/** Valid samples with a few random edits, which get much further into a parser than noise does. */
import fc from "fast-check";

function edited<T>(
  samples: readonly (readonly T[])[],
  piece: fc.Arbitrary<T[]>,
): fc.Arbitrary<T[]> {
  const edit = fc.record({
    at: fc.nat(),
    piece,
    // Mostly the size stays the same, as binary formats check that first.
    cut: fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, fc.nat(8), fc.nat()),
    repeats: fc.oneof({ arbitrary: fc.constant(1), weight: 30 }, fc.nat(3000)),
  });
  const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((items, { at, piece, cut, repeats }) => {
      const start = at % (items.length + 1);
      const inserted = new Array<T[]>(repeats).fill(piece).flat();
      return items.slice(0, start).concat(inserted, items.slice(start + (cut ?? piece.length)));
    }, sample.slice()),
  );
}

export function damagedBytes(
  samples: readonly Uint8Array[],
): fc.Arbitrary<Uint8Array<ArrayBuffer>> {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff));
  const piece = fc.array(byte, { maxLength: 4 });
  return edited(
    samples.map((each) => [...each]),
    piece,
  ).map((bytes) => Uint8Array.from(bytes));
}

/** What parsers treat specially, and letters whose capitals or accents are odd. */
const AWKWARD = [
  ..."\n\r\t\0 ,;:|\"'#-_.?*…()[]{}\\/=0aZéßİıΐﬃǆĳЙς한ấ\u0301\u200b\ufeff😀",
  "\ud800",
];

export function damagedText(samples: readonly string[]): fc.Arbitrary<string> {
  const character = fc.oneof(
    { arbitrary: fc.constantFrom(...AWKWARD), weight: 4 },
    { arbitrary: fc.constantFrom(...samples.join("")), weight: 4 },
    fc.nat(0xffff).map((code) => String.fromCharCode(code)),
  );
  const piece = fc.array(character, { maxLength: 3 });
  return edited(
    samples.map((each) => [...each]),
    piece,
  ).map((text) => text.join(""));
}
