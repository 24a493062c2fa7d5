import { screen } from "@testing-library/react";
import { Route, Routes } from "react-router";
import { expect, test } from "vitest";
import { refuse, show } from "../../testing/render.tsx";
import { ClaimPage } from "./ClaimPage.tsx";

test("a dead invitation says why in words", async () => {
  const page = (
    <Routes location="/tournaments/4/claim#token">
      <Route path="/tournaments/:id/claim" element={<ClaimPage />} />
    </Routes>
  );
  show(page, {
    data: { "/api/tournaments/4": { id: 4, title: "Winter cup", host: { username: "ana" } } },
    replies: [refuse(409, { code: "claimed", message: "Someone has used it." })],
  });
  const heading = await screen.findByText("This invitation no longer works");
  expect(heading.nextSibling.textContent).toBe("Someone has used it.");
});
