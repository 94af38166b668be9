// Drags as a hand makes them: slowly, and never quite straight.

import type { Locator, Page } from "@playwright/test";
import { boxOf } from "./scenes";

export type Point = readonly [x: number, y: number];

const STEPS = 14;
/** How far the hand strays from the straight line, in pixels. */
const WOBBLE = 9;

export async function centreOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return [x + width / 2, y + height / 2];
}

function crookedPath([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const length = Math.hypot(toX - fromX, toY - fromY);
  return Array.from({ length: STEPS }, (_, step) => {
    const share = (step + 1) / STEPS;
    const aside = (Math.sin(share * 3 * Math.PI) * WOBBLE) / length;
    return [
      fromX + (toX - fromX) * share - (toY - fromY) * aside,
      fromY + (toY - fromY) * share + (toX - fromX) * aside,
    ];
  });
}

function pathThrough(first: Point, rest: readonly Point[]): Point[] {
  return rest.flatMap((point, index) => crookedPath(rest[index - 1] ?? first, point));
}

export async function dragMouse(page: Page, first: Point, ...rest: Point[]): Promise<void> {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of pathThrough(first, rest)) await page.mouse.move(...point);
  await page.mouse.up();
}

/** The browser treats these as real touches, and so scrolls if the page lets it. */
export async function dragFinger(page: Page, first: Point, ...rest: Point[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<unknown> =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", first);
  for (const point of pathThrough(first, rest)) await touch("touchMove", point);
  await touch("touchEnd");
  await session.detach();
}
