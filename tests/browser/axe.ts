import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/**
 * What axe finds wrong with the page, or with the part that `selector` names. Every rule runs.
 * Axe is told not to describe the nodes that pass, and not to open a second page to collect its
 * results, since those two would take most of its time.
 */
export async function violations(page: Page, selector?: string) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  return (await (selector ? axe.include(selector) : axe).analyze()).violations;
}
