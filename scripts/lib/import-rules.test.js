import { expect, test } from "vitest";
import { importFault } from "./import-rules.js";

test.each([
  ["server/modules/battles/votes.ts", "server/modules/media/index.ts", null],
  ["server/modules/battles/votes.ts", "server/modules/battles/views.ts", null],
  ["server/modules/battles/votes.ts", "server/modules/media/grants.ts", "through its index.ts"],
  ["server/modules/media/grants.ts", "server/modules/battles/index.ts", "comes before"],
  ["server/platform/bus.ts", "server/modules/accounts/index.ts", "can't import"],
  ["contract/text.ts", "server/platform/bus.ts", "can't import"],
  ["web/ui/Button.tsx", "web/features/battles/queries.ts", "can't import"],
  ["web/features/battles/queries.ts", "contract/api/battles.ts", "import type"],
  ["web/features/battles/queries.ts", "web/features/media/index.ts", null],
  ["web/features/media/slots.ts", "web/features/battles/index.ts", "comes before"],
  ["web/features/battles/queries.ts", "web/features/media/slots.ts", "through its index.ts"],
  ["web/features/quizzes/Quiz.tsx", "web/features/media/index.ts", "missing from FEATURE_ORDER"],
  ["web/features/battles/queries.ts", "web/pages/home/index.ts", "can't import"],
  ["web/pages/home/HomePage.tsx", "web/features/feed/index.ts", null],
  ["web/pages/home/HomePage.tsx", "web/features/feed/Feed.tsx", "through its index.ts"],
  ["web/pages/home/HomePage.tsx", "web/pages/battle/index.ts", "can't import"],
])("%s importing %s", (from, to, fault) => {
  const found = importFault(from, to, { typesOnly: false });
  expect(found).toEqual(fault && expect.stringContaining(fault));
});
