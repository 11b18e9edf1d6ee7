/** The two dialogs that hand out a class list's link. */
import { encode } from "uqr";
import type { ListReply } from "../../api/replies.ts";
import type { DialogText } from "../../text/language.ts";
import { button, el, svg } from "../dom.ts";
import { showDialog } from "../state/actions.ts";
import { listAddress } from "../state/address.ts";
import type { Lesson } from "../state/lesson.ts";
import { open } from "../state/queue.ts";
import type { Content, Context } from "./context.ts";
import { field } from "./form.ts";
import { aside, row } from "./parts.ts";
import { linkButton } from "./send-link.ts";

/** A longer link needs a code too fine for a phone to read across a room. */
const MAX_QR_LENGTH = 1200;

function drawCode(url: string, say: DialogText["list"]): Element {
  if (url.length > MAX_QR_LENGTH) return aside(say.tooLongForQr);
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((line, y) =>
    line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const picture = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img" };
  return svg("svg", { ...picture, "aria-label": say.qrCode }, svg("path", { d: squares.join("") }));
}

export function qrCode({ store, say }: Context, lesson: Lesson): Content {
  const url = location.origin + listAddress(lesson, store.state.settings.theme);
  const send = linkButton(say.share, { label: say.share.sendLink, about: say.list.aboutQr, url });
  return { title: say.list.qrTitle, body: [drawCode(url, say.list), send] };
}

export function classLink({ store, say }: Context, { token, url, total }: ListReply): Content {
  // Without loading the page anew, so that the draft is still there to be corrected.
  const play = (): void => {
    history.pushState(null, "", url);
    store.apply(open, { from: "list", listToken: token, theme: null });
  };
  const back = (): void => store.apply(showDialog, { name: "classList" });
  const about = say.list.aboutLink(total);
  return {
    title: say.list.made,
    body: [
      linkButton(say.share, { label: say.share.sendLink, about, url, isPrimary: true }),
      field(say.list.link, el("input", { type: "text", readonly: true, value: url })),
      row(button(say.list.playNow, play), button(say.list.back, back)),
      drawCode(url, say.list),
    ],
  };
}
