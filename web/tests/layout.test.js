/** Control sizes and positions on every screen, at common viewport sizes. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, PageDriver, PHONE, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

/**
 * Runs in the page. Returns the HTML of each control that is under 44 pixels, clipped or covered,
 * plus "page" if the page overflows horizontally or shows fewer than four controls.
 */
function findLayoutErrors(game) {
  const root = game.shadowRoot;
  const controls = [...root.querySelectorAll("button, .stick")];
  const visibleControls = controls.filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  const invalidControls = visibleControls.filter((control) => {
    if (control.closest(".panel, .bar"))
      control.scrollIntoView({ block: "nearest", inline: "center" });
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTop = control.contains(root.elementFromPoint(left + width / 2, top + height / 2));
    return Math.min(width, height) < 44 || !isInside || !isOnTop;
  });
  const hasOverflow = document.documentElement.scrollWidth > innerWidth;
  return [
    ...invalidControls.map((control) => control.outerHTML),
    ...(hasOverflow || visibleControls.length < 4 ? ["page"] : []),
  ];
}

for (const [width, height, game = "escape"] of [
  [320, 568, "zero-day"],
  [844, 390, "hunt"],
  [1440, 900],
  [390, 844],
  [320, 568],
  [844, 390],
]) {
  test(`no control is too small or clipped in ${game} at ${width}x${height}`, async (t) => {
    const viewport = { width, height };
    const url = `${await startServer(t)}?game=${game}`;
    const driver = await PageDriver.open(t, browser, url, { ...(width < 1000 && PHONE), viewport });
    await driver.expectText("Start");
    for (const name of ["Start", "Menu", "Help", "Back", "Settings", "Change keys", "Walk back"]) {
      assert.deepEqual(await driver.game.evaluate(findLayoutErrors), [], `before ${name}`);
      await driver.game
        .getByRole("button", { name: new RegExp(`^${name}`) })
        .first()
        .evaluate((button) => button.click());
      await driver.advanceClock();
      if (name === "Settings") await driver.expectText("Change keys");
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [1440, 900],
]) {
  test(`no control of Maze Lab's toolbar is too small or clipped at ${width}x${height}`, async (t) => {
    const options = { ...(width < 1000 && PHONE), viewport: { width, height } };
    const driver = await PageDriver.open(
      t,
      browser,
      `${await startServer(t)}?game=maze-lab`,
      options,
    );
    await driver.expectText("Carving");
    assert.deepEqual(await driver.game.evaluate(findLayoutErrors), []);
  });
}
