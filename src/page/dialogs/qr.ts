import { encode } from "uqr";
import { svg } from "../dom.ts";
import { aside, showDialog } from "./dialog.ts";
import { linkButton } from "./send-link.ts";

/** A longer link needs a code too fine for a phone to read across a room. */
const MAX_QR_LENGTH = 1200;

export function qrCode(url: string): Element {
  if (url.length > MAX_QR_LENGTH)
    return aside("This link is too long for a QR code. Send it instead, or split the list.");
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = {
    class: "qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": "QR code of the link",
  };
  return svg("svg", attributes, svg("path", { d: squares.join("") }));
}

export function open(url: string): void {
  const send = linkButton("Send the link", "Everyone starts afresh, in an order of their own.", {
    url,
    text: "",
  });
  showDialog("Play this list", qrCode(url), send);
}
