import { useQuery } from "@tanstack/react-query";
import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { currentToast } from "../../../lib/toast.ts";
import { refuse, show } from "../../../testing/render.tsx";
import { signInRequest } from "../../accounts/index.ts";
import { battleQuery } from "../queries.ts";
import { useVoting } from "../use-voting.ts";
import { VoteButtons } from "./VoteButtons.tsx";

const entries = [
  { id: 11, userId: 1, side: "left", displayName: "Ana Ruiz", username: "ana" },
  { id: 12, userId: 2, side: "right", displayName: "Ben Ito", username: "ben" },
];
const LIVE = {
  id: 7,
  voters: "members",
  arena: "dance",
  isActive: true,
  currentRound: 1,
  entries,
  judges: [],
  insiderIds: [],
  host: { id: 3 },
};

function Voting() {
  const { data: battle } = useQuery(battleQuery(LIVE.id));
  return <VoteButtons battle={battle} voting={useVoting(battle)} />;
}

function showVoting({ me = { id: 9 }, battle = {}, replies = [] } = {}) {
  const data = { "/api/me": me, "/api/battles/7": { ...LIVE, ...battle } };
  return show(<Voting />, { data, replies });
}

const button = (name) => screen.getByRole("button", { name: new RegExp(name) });
const isLocked = (name) => button(name).getAttribute("aria-disabled") === "true";

test("a tap sends one vote for that entry, and locks both buttons", async () => {
  const sent = showVoting({ replies: [{ receipt: "abc" }] });
  fireEvent.click(button("Ben"));
  await waitFor(() => expect(isLocked("Ana") && sent.length).toBe(1));
  fireEvent.click(button("Ana"));
  await screen.findByRole("button", { name: /Ben/, pressed: true });
  expect(sent.map(({ body }) => body)).toEqual([
    { battleId: 7, entryId: 12, round: 1, voteType: "fire", platform: "web" },
  ]);
});

test("a guest is asked to join, and nothing is sent", async () => {
  const sent = showVoting({ me: null });
  fireEvent.click(button("Ana"));
  await waitFor(() => expect(signInRequest.get()?.reason).toContain("Ana Ruiz"));
  expect(sent).toEqual([]);
});

test.each([
  ["an entrant", { me: { id: 1 } }],
  ["the host", { me: { id: 3 } }],
  ["a judge", { battle: { judges: [{ user: { id: 9 } }] } }],
  ["anyone after the end", { battle: { isActive: false } }],
])("%s finds both buttons locked", (_who, scene) => {
  showVoting(scene);
  expect([isLocked("Ana"), isLocked("Ben")]).toEqual([true, true]);
});

test("a vote in an earlier round leaves this one open", () => {
  showVoting({ battle: { currentRound: 2, myVote: { round: 1, entryId: 11 } } });
  expect([isLocked("Ana"), isLocked("Ben")]).toEqual([false, false]);
});

test.each([
  [refuse(409, { code: "wrong_round" }), "That round ended"],
  [refuse(409, { code: "voting_closed" }), "wasn't counted"],
  [new TypeError("offline"), "Please try again"],
])("failure %# says why, and the buttons work again", async (reply, words) => {
  showVoting({ replies: [reply] });
  fireEvent.click(button("Ana"));
  await waitFor(() => expect(currentToast.get()?.description).toContain(words));
  await waitFor(() => expect(isLocked("Ana")).toBe(false));
});

test.each([
  ["Alex Kim", "Alex Roy", "Alex RoyVote Fire"],
  ["Alex", "álex", "álex@secondVote Fire"],
])("a button leads with its creator, and tells %s from %s", (first, second, shown) => {
  const named = [
    { ...entries[0], displayName: first },
    { ...entries[1], displayName: second, username: "second", avatar: "/face.png" },
  ];
  showVoting({ battle: { entries: named } });
  expect(button("Vote Fire").textContent).toBe(shown);
  expect(button("Vote Fire").querySelector("img").getAttribute("src")).toBe("/face.png");
});
