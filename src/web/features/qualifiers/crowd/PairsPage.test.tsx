import { screen } from "@testing-library/react";
import { Route, Routes } from "react-router";
import { expect, test } from "vitest";
import { refuse, show } from "../../../testing/render.tsx";
import { PairsPage } from "./PairsPage.tsx";

test("someone who may not judge is told why in words", async () => {
  const page = (
    <Routes location="/tournaments/4/pairs">
      <Route path="/tournaments/:id/pairs" element={<PairsPage />} />
    </Routes>
  );
  const data = {
    "/api/me": { id: 9 },
    "/api/tournaments/4/qualifier": { phase: "judging", rankedBy: "crowd" },
    "/api/tournaments/4/pair": refuse(403, { code: "forbidden", message: "Organisers don't pick." }),
  };
  show(page, { data });
  const heading = await screen.findByText("You can't judge here");
  expect(heading.nextSibling.textContent).toBe("Organisers don't pick.");
});
