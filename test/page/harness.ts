/** The page without a browser: its store and effects, against the Worker in this process. */
import { onTestFinished, vi } from "vitest";
import { Client } from "../../src/api/client.ts";
import { loadTrail, remember } from "../../src/page/effects/remember.ts";
import { sendRequests } from "../../src/page/effects/requests.ts";
import { autoplay, autoRetry } from "../../src/page/effects/timers.ts";
import { loadSettings } from "../../src/page/saved/settings.ts";
import { Saved } from "../../src/page/saved/storage.ts";
import { open } from "../../src/page/state/queue.ts";
import { initialState } from "../../src/page/state/state.ts";
import { Store } from "../../src/page/store.ts";
import { message } from "../../src/page/views/narration.ts";
import { board } from "../../src/text/en.ts";
import { openSite } from "../hardening/site.ts";

const site = openSite();
export const { api } = site;

export function emptyStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

export const blankState = () => initialState(loadSettings(new Saved(emptyStorage)), false);

/** Give the same `storage` again for a reload. The page's timers run only when a test moves them. */
export function openPage(storage = emptyStorage()) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const saved = new Saved(() => storage);
  const store = new Store(initialState(loadSettings(saved), false));
  const page = {
    store,
    saved,
    isOnline: true,
    /** The last part of each address that was asked for. */
    sent: [],
    get game() {
      return store.state.current?.game;
    },
    get message() {
      const { state } = store;
      return message({ ...state.current, state, say: board(state.settings.theme) });
    },
    /** Waits until the queue is empty or stuck. */
    async settle() {
      while (store.state.queue.isSending) await new Promise(setImmediate);
    },
    async act(...action) {
      store.apply(...action);
      await page.settle();
    },
    async wait(milliseconds) {
      vi.advanceTimersByTime(milliseconds);
      await page.settle();
    },
    show: ({ token }) => page.act(open, { from: "link", token }),
  };
  const client = new Client("", async (path, { body }) => {
    page.sent.push(path.split("/").at(-1));
    if (!page.isOnline) throw new TypeError("Failed to fetch");
    return site.request(path, body && JSON.parse(body));
  });
  for (const effect of [remember, sendRequests, autoRetry, autoplay, loadTrail]) {
    store.listen(effect({ store, saved, api: client }));
  }
  return page;
}
