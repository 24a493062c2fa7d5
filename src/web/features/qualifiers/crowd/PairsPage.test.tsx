import { fireEvent, screen } from "@testing-library/react";
import { Route, Routes } from "react-router";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { queryClient } from "../../../lib/queries.ts";
import { refuse, show } from "../../../testing/render.tsx";
import * as hearing from "./Hearing.tsx";
import { PairsPage } from "./PairsPage.tsx";

const page = (
  <Routes location="/tournaments/4/pairs">
    <Route path="/tournaments/:id/pairs" element={<PairsPage />} />
  </Routes>
);

beforeEach(() => {
  vi.spyOn(hearing, "Hearing").mockReturnValue(null);
  vi.spyOn(hearing, "stayingSide").mockReturnValue(null);
});

test("someone who may not judge is told why in words", async () => {
  const data = {
    "/api/me": { id: 9 },
    "/api/tournaments/4/qualifier": { phase: "judging", rankedBy: "crowd" },
    "/api/tournaments/4/pair": refuse(403, { code: "forbidden", message: "Organisers don't pick." }),
  };
  show(page, { data });
  const heading = await screen.findByText("You can't judge here");
  expect(heading.nextSibling.textContent).toBe("Organisers don't pick.");
});

test("a pick is ignored just after a new pair comes, but not after the same one is read again", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const pair = { id: 1, entries: [{ userId: 1 }, { userId: 2 }], judged: 0, skipsLeft: 0 };
  const data = {
    "/api/me": { id: 9 },
    "/api/tournaments/4/qualifier": { phase: "judging", rankedBy: "crowd" },
    "/api/tournaments/4/pair": pair,
  };
  const sent = show(page, { data, replies: [{ next: null }] });
  async function arrive(changes, text) {
    vi.advanceTimersByTime(1_000);
    queryClient.setQueryData(["/api/tournaments/4/pair"], { ...pair, ...changes });
    await screen.findByText(text);
  }

  await arrive({ id: 2, judged: 1 }, "1 pair judged");
  fireEvent.click(screen.getByText("Pick A"));
  await arrive({ id: 2, judged: 2 }, "2 pairs judged");
  fireEvent.click(screen.getByText("Pick B"));
  await expect.poll(() => sent).toMatchObject([{ body: { id: 2, winnerUserId: 2 } }]);
});
