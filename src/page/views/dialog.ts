/** Shows the state's dialog. Their code is fetched on first use, to keep the first load small. */
import { set } from "../state/state.ts";
import type { App, Listener } from "../store.ts";

function removeDialog(): void {
  const element = document.querySelector("dialog");
  element?.close();
  element?.remove();
}

export function dialogView(app: App): Listener {
  const { store } = app;
  return async ({ dialog }, previous) => {
    if (dialog === previous?.dialog) return;
    if (dialog === null) return removeDialog();
    const isOpen = (): boolean => store.state.dialog === dialog;
    try {
      const { buildDialog } = await import("../dialogs/build.ts");
      const element = await buildDialog(app, dialog);
      if (!isOpen()) return;
      removeDialog();
      document.body.appendChild(element).showModal();
      if (store.state.notice?.type === "notLoaded") store.apply(set, { notice: null });
    } catch {
      // After a deployment, the old page's files are gone and only a reload helps.
      if (isOpen()) store.apply(set, { dialog: null, notice: { type: "notLoaded" } });
    }
  };
}
