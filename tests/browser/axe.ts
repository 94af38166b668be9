import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/**
 * What axe finds wrong with the page, or with the part that `selector` names. Every rule runs.
 * Axe is told not to describe the nodes that pass, and not to open a second page to collect its
 * results, since those two would take most of its time.
 */
export async function violations(page: Page, selector?: string) {
  // Axe's script is large, so a page that has it already is not sent it again.
  const hasAxe = page.frames().length === 1 && (await page.evaluate(() => "axe" in window));
  const axeSource = hasAxe ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  return (await (selector ? axe.include(selector) : axe).analyze()).violations;
}
