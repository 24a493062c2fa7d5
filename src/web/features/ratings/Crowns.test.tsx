import { expect, test } from "vitest";
import { show } from "../../testing/render.tsx";
import { Crowns } from "./Crowns.tsx";

test.each([null, { one: "Belt", many: "Belts" }])("a crown is drawn only under that name: %o", (crown) => {
  show(<Crowns won={[{ arena: "solo", crowns: 1 }]} />, { data: { "/api/site": { look: { crown } } } });
  expect(document.querySelectorAll('img[src$="/crown.svg"]')).toHaveLength(crown ? 0 : 1);
});
