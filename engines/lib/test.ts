import { test as base, expect } from "../../e2e/support/test.ts";
import { launch } from "./launch.ts";
import { Tab } from "./tab.ts";
import { watch } from "./watcher.ts";

export const test = base.extend({
  /** Opens this project's browser. An uncaught error, a blocked resource or a 500 in it fails the test. */
  async openTab({ site }, use, info) {
    const { url, faults, close } = await watch(site);
    const endings = [close];
    const atEnd = (end) => endings.unshift(end);
    await use(async ({ viewport }) => {
      const tab = new Tab(await launch(info.project.name, { viewport, atEnd }), url, info);
      atEnd(async () => info.status === "passed" || tab.photograph("failure"));
      return Object.assign(tab, { faults });
    });
    // Closing a browser cuts its requests short, which is no fault of the page's.
    const found = [...faults];
    // A browser that has crashed can't be asked to quit, and its driver must still be stopped.
    for (const end of endings) await end().catch(() => {});
    expect(found).toEqual([]);
  },
});
