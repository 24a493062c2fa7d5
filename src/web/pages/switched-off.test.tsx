// What pages offer of things that were begun before a feature was switched off.
import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { featuresWithout } from "../../contract/features.ts";
import { NO_STAKES } from "../../contract/stakes.ts";
import { ClipTermsFields } from "../features/battles/clip-terms/ClipTermsFields.tsx";
import { mayTakeSeat } from "../features/battles/sides.ts";
import { StreamFields } from "../features/live/StreamFields.tsx";
import { PlaceCard } from "../features/tournaments/entrant/PlaceCard.tsx";
import { blankTournament } from "../features/tournaments/form/draft.ts";
import { TournamentFields } from "../features/tournaments/form/TournamentFields.tsx";
import { SiteFeatures } from "../lib/features.tsx";
import { bindFields } from "../lib/fields.ts";
import { show } from "../testing/render.tsx";
import { BattleActions } from "./battle/BattleActions.tsx";

const OFF = featuresWithout(["wallet", "music", "live"]);
const showOff = (element, options) => show(<SiteFeatures value={OFF}>{element}</SiteFeatures>, options);
const holding = (values) => bindFields(values, vi.fn());

test.each([0, 500])("a tournament's form shows a fee of %i only if there is one to take out", (entryFee) => {
  showOff(<TournamentFields fields={holding({ ...blankTournament(), entryFee })} />);
  expect(screen.queryAllByLabelText("Entry fee")).toHaveLength(entryFee ? 1 : 0);
  expect(document.querySelector('a[href="/wallet"]')).toBeNull();
});

test.each([null, 7])("a form lets go of the beat %s only if it holds one", (trackId) => {
  showOff(<ClipTermsFields values={{ trackId, oneTake: false }} onChange={vi.fn()} />);
  expect(screen.queryAllByRole("button", { name: /beat/ })).toHaveLength(trackId ? 1 : 0);
});

test.each([false, true])("a stream's form offers tickets only while they are chosen: %s", (isPremium) => {
  showOff(<StreamFields fields={holding({ title: "", description: "", isPremium, ticketPrice: 100 })} />);
  expect(screen.queryAllByLabelText(/^Premium stream/)).toHaveLength(isPremium ? 1 : 0);
});

test.each([0, 500])("a place is offered at a fee of %i only if nothing is to be paid", (entryFee) => {
  const contest = { ...NO_STAKES, id: 4, status: "open", entryFee, host: { id: 9 }, judges: [] };
  expect(mayTakeSeat({ ...contest, entries: [] }, null, OFF)).toBe(entryFee === 0);

  const field = { admission: "link", entered: 0, size: 4, entrants: [], stages: [], matches: [] };
  showOff(<PlaceCard tournament={{ ...contest, ...field }} />);
  expect(screen.queryAllByRole("button", { name: "Enter tournament" })).toHaveLength(entryFee ? 0 : 1);
  expect(screen.queryAllByText(/nobody can pay/)).toHaveLength(entryFee ? 1 : 0);
});

test.each([false, true])("a rematch is offered unless it would be streamed: %s", (streamed) => {
  const battle = { id: 4, status: "completed", host: { id: 9 }, entries: [], tournamentId: null, streamed };
  showOff(<BattleActions battle={{ ...battle, arena: "dance" }} />, {
    data: { "/api/me": { id: 9, role: "user" } },
  });
  expect(screen.queryAllByRole("button", { name: "Rematch" })).toHaveLength(streamed ? 0 : 1);
});
