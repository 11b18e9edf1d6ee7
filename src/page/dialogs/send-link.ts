import { button, el } from "../dom.ts";
import { aside, statusLine } from "./dialog.ts";

export interface Link {
  readonly url: string;
  /** Goes before the address. The link works without it. */
  readonly text: string;
}

type Outcome = "shared" | "cancelled" | "copied" | "failed";

/** The system's share sheet, then the clipboard. */
async function send({ url, text }: Link, message: string): Promise<Outcome> {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch {
    return "failed";
  }
}

/** A button that sends a link. If nothing else works, it shows the link for copying by hand. */
export function linkButton(
  label: string,
  description: string,
  link: Link,
  isPrimary = false,
): HTMLElement {
  const message = link.text === "" ? link.url : `${link.text}\n${link.url}`;
  const status = statusLine();
  const manual = el(
    "textarea",
    { readonly: true, rows: 4, hidden: true, "aria-label": "Text to copy" },
    message,
  );
  const press = async (): Promise<void> => {
    status.textContent = "";
    const outcome = await send(link, message);
    manual.hidden = outcome !== "failed";
    if (outcome === "copied") status.textContent = "Copied. Paste it anywhere.";
    if (outcome !== "failed") return;
    status.textContent = "Copy this yourself:";
    manual.focus();
    manual.select();
  };
  const trigger = button(label, press, { class: isPrimary && "primary" });
  return el("div", { class: "stack tight" }, trigger, aside(description), status, manual);
}
