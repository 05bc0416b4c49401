/** Each state of the page passes axe-core and fits the screen. */

import { describe } from "node:test";
import { assertUsable, enter, press, useBrowser, visit } from "./browser.js";

const SCREENS = {
  "a light desktop": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "a dark phone": { colorScheme: "dark", viewport: { width: 320, height: 640 } },
};

describe("Accessibility", () => {
  const it = useBrowser();

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(
      `holds on ${screen}`,
      async ({ page, url }) => {
        for (const step of [
          () => visit(page, url),
          () => press(page, "Three letters"),
          () => press(page, "No match"),
          () => enter(page, "not a guess!"),
          () => visit(page, `${url}/#guesses=ABBREVIATION:even,HEADQUARTERS:odd&dictionary=false`),
          () => press(page, "Suggest a guess").then(() => press(page, "Copy as curl")),
          () => visit(page, `${url}/#play`).then(() => enter(page, "qqqqq zxzxz")),
          () => press(page, "Give up"),
        ]) {
          await step();
          await assertUsable(page);
        }
      },
      options,
    );
  }
});
