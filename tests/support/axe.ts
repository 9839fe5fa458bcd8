import { expect } from '@playwright/test';
import axe from 'axe-core';

export async function expectNoFinding(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    // A message finds its size just before it is painted.
    await new Promise(requestAnimationFrame);
    const { violations } = await axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  });
  expect(findings, screen).toEqual([]);
}
