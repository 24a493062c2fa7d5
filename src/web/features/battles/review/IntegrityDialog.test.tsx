import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "../../../testing/render.tsx";
import { IntegrityDialog } from "./IntegrityDialog.tsx";

const battle = { id: 7, status: "live", totalRounds: 1, entries: [] };
const time = "2027-01-02T10:00:00Z";

test.each([
  [{ guests: 9, someVoters: [] }, /· 9 guests$/],
  [{ guests: 1, someVoters: [{ id: 1, username: "ana" }] }, /· @ana, 7 more members,? and 1 guest$/],
])("a group says how many of its voters were guests", async (voters, text) => {
  const group = {
    key: "a",
    votes: 9,
    signs: [],
    firstAt: time,
    lastAt: time,
    changesResult: null,
    ...voters,
  };
  const report = {
    votes: 9,
    voided: 0,
    suspicious: 9,
    hasTraces: true,
    changesResult: null,
    groups: [group],
  };
  show(<IntegrityDialog battle={battle} onClose={() => {}} />, {
    data: { "/api/battles/7/integrity": report },
  });
  expect((await screen.findByText(/^Cast within/)).textContent).toMatch(text);
});
