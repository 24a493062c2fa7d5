import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { EVIDENCE_KINDS } from "../../../../contract/integrity.ts";
import { show } from "../../../testing/render.tsx";
import { evidenceText } from "./evidence.ts";
import { RingCard } from "./RingCard.tsx";

const [from, until] = ["2027-01-02T10:00:00Z", "2027-01-02T10:04:00Z"];
const ring = {
  key: "a",
  votes: 9,
  voters: 9,
  guests: 0,
  someVoters: [],
  evidence: [],
  firstAt: from,
  lastAt: until,
};

test.each([
  [{ guests: 9 }, /^9 voters, all guests\.$/],
  [{ guests: 1, someVoters: [{ id: 1, username: "ana" }] }, /@ana and 8 others\. Guests cast 1 of the 9\.$/],
])("a group says how many of its voters were guests", async (voters, text) => {
  show(<RingCard ring={{ ...ring, ...voters }} timeline={null} title="A group" />);
  expect((await screen.findByText(/^9 voters/)).textContent).toMatch(text);
});

test("the timeline sets a group against the rest, in words too", async () => {
  const timeline = { from, until, votes: [4, 6, 5, 4] };
  show(<RingCard ring={{ ...ring, timeline: [0, 5, 4, 0] }} timeline={timeline} title="A group" />);
  expect((await screen.findByRole("figure")).textContent).toMatch(
    /Everyone else: 10.*About 20% of the other/,
  );
});

test("each kind of evidence has a sentence of its own, with its numbers", () => {
  const texts = EVIDENCE_KINDS.map((kind) => evidenceText({ kind, voters: 1200, count: 3, seconds: 0.254 }));
  expect(new Set(texts.filter((text) => /^1,200 .*\.$/.test(text))).size).toBe(EVIDENCE_KINDS.length);
  expect(texts).toContain("1,200 of them voted in turn, one about every 0.25 seconds.");
});
