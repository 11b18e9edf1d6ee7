/** Writes the one kind of PNG that previews need. The platform does the compressing. */
import type { Bitmap } from "./bitmap.ts";

export type Colour = readonly [red: number, green: number, blue: number];

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** IHDR: bit depth 1, palette colour, standard compression and filtering, no interlace. */
const PIXEL_FORMAT = [1, 3, 0, 0, 0];

const bigEndian = (value: number): number[] =>
  [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

export async function encodePng(bitmap: Bitmap, paper: Colour, ink: Colour): Promise<Blob> {
  const deflated = new Blob([bitmap.rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const size = [...bigEndian(bitmap.width), ...bigEndian(bitmap.height)];
  return new Blob([
    Uint8Array.from(SIGNATURE),
    chunk("IHDR", [...size, ...PIXEL_FORMAT]),
    chunk("PLTE", [...paper, ...ink]),
    chunk("IDAT", new Uint8Array(await new Response(deflated).arrayBuffer())),
    chunk("IEND", []),
  ]);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...Array.from(type, (letter) => letter.charCodeAt(0))]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

let crcTable: Int32Array | undefined;

function crc32(bytes: Uint8Array): number {
  crcTable ??= new Int32Array(256).map((_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = crcTable[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}
