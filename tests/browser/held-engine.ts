// The real engine, with its news held back so that a test says when each piece arrives.

import type { Page } from "@playwright/test";

declare global {
  interface Window {
    held: { orders: string[]; idle: boolean; release(): void };
  }
}

/** With `holding`, whatever follows the first solution waits for `release`. Orders are always recorded. */
export function watchEngine(page: Page, holding = false) {
  return page.addInitScript((holding) => {
    let waiting: (() => void)[] | undefined;
    let released = !holding;
    window.held = {
      orders: [],
      idle: false,
      release() {
        released = true;
        for (const deliver of waiting ?? []) deliver();
        waiting = undefined;
      },
    };
    window.Worker = class extends Worker {
      override set onmessage(listener: ((event: MessageEvent) => void) | null) {
        super.onmessage = (event) => {
          window.held.idle = event.data.type === "idle";
          if (waiting) waiting.push(() => listener?.(event));
          else listener?.(event);
          if (event.data.best && !released) waiting ??= [];
        };
      }

      override postMessage(order: { type?: string }) {
        if (order.type) window.held.orders.push(order.type);
        super.postMessage(order);
      }
    };
  }, holding);
}

export const release = (page: Page) => page.evaluate(() => window.held.release());
export const orders = (page: Page) => page.evaluate(() => window.held.orders);
export const isIdle = (page: Page) => page.evaluate(() => window.held.idle);
