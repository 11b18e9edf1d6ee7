import type { DialogText } from "../../text/language.ts";
import { button, el, fill } from "../dom.ts";
import { aside, statusLine, tight } from "./parts.ts";

interface Link {
  readonly label: string;
  readonly about: string;
  readonly url: string;
  /** Goes before the address. The link works without it. */
  readonly text?: string;
  readonly isPrimary?: boolean;
}

type Outcome = "shared" | "cancelled" | "copied" | "failed";

/** The system's share sheet, then the clipboard. */
async function send(shared: ShareData, message: string): Promise<Outcome> {
  try {
    await navigator.share(shared);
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
export function linkButton(say: DialogText["share"], link: Link): HTMLElement {
  const { label, about, url, text = "", isPrimary } = link;
  const message = `${text}\n${url}`.trim();
  const status = statusLine();
  const box = { readonly: true, rows: 4, hidden: true, "aria-label": say.textToCopy };
  const manual = el("textarea", box, message);
  const press = async (): Promise<void> => {
    fill(status);
    const outcome = await send({ text, url }, message);
    manual.hidden = outcome !== "failed";
    fill(status, outcome === "copied" && say.copied, outcome === "failed" && say.copyByHand);
    if (outcome !== "failed") return;
    manual.focus();
    manual.select();
  };
  const trigger = button(label, press, { class: isPrimary && "primary" });
  return tight(trigger, aside(about), status, manual);
}
