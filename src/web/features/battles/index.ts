export { BattleFinder } from "./admin/BattleFinder.tsx";
export { AfterVote } from "./after-vote/AfterVote.tsx";
export { ClipTermsFields } from "./clip-terms/ClipTermsFields.tsx";
export { ClipTermsNote } from "./clip-terms/ClipTermsNote.tsx";
export { useClipOptions } from "./clip-terms/use-beat.ts";
export { soundControl, useProposeVote } from "./controls.ts";
export { useBattleDialogs } from "./dialog/use-battle-dialogs.tsx";
export { Followed, Notice, useRetried } from "./display/DisplayedBattle.tsx";
export { Invitation } from "./display/Invitation.tsx";
export { Clock, captionOf, JudgePicks } from "./display/parts.tsx";
export { RenewKeyButton } from "./display/RenewKeyButton.tsx";
export { OverlayFrame, Scoreboard } from "./display/ScoreboardPage.tsx";
export { Matchup, ScreenFrame } from "./display/ScreenPage.tsx";
export { CriteriaEditor } from "./forms/CriteriaEditor.tsx";
export { EntryLabel } from "./forms/EntryLabel.tsx";
export { HostingPage } from "./forms/HostingPage.tsx";
export { StakesFields } from "./forms/StakesFields.tsx";
export {
  blankVoting,
  namedFields,
  panelOf,
  splitUsernames,
  toLocalInput,
  type VotingDraft,
} from "./forms/terms-draft.ts";
export { useEntryDialog } from "./forms/use-entry-dialog.tsx";
export {
  JudgesField,
  VOTER_OPTIONS,
  VoterRules,
  VotingFields,
  WINDOWS,
} from "./forms/voting-fields.tsx";
export { afterEnd, firstTurn } from "./hearing/turns.ts";
export { type Listening, type Playback, useListening, usePlayback } from "./hearing/use-playback.ts";
export { ReasonedAction } from "./integrity/ReasonedAction.tsx";
export { RingCard } from "./integrity/RingCard.tsx";
export { Searching } from "./integrity/Searching.tsx";
export { summariseReport } from "./integrity/summary.ts";
export { OwnPick, type Practice } from "./judging/PickForm.tsx";
export {
  LazyClipTermsNote,
  LazyDisplayLinks,
  LazyEditTermsDialog,
  LazyFeaturedBattle,
  LazyOutageNote,
  LazyReviewCard,
  LazyTakeUpButton,
} from "./lazy.tsx";
export { BattleGrid } from "./list/BattleGrid.tsx";
export { FeaturedSlot } from "./list/FeaturedBattle.tsx";
export { ArenaChips, StatusChips, useFilters } from "./list/filters.tsx";
export { useFreshLists } from "./list/use-fresh-lists.ts";
export { atAGlance, hasNamesake, isolated, nameById, nameOf, nameOn, nameOrHandle } from "./names.ts";
export { BattleCard, BattleThumb, pathInArena, TimeLeft } from "./parts/BattleCard.tsx";
export { checkPath, hasBallotList, receiptsDownload } from "./parts/ballot-links.tsx";
export { ClipPair } from "./parts/ClipPair.tsx";
export { DeclineButton } from "./parts/DeclineButton.tsx";
export { MuteButton } from "./parts/MuteButton.tsx";
export { NextBattleButton } from "./parts/NextBattleButton.tsx";
export { OutageNote } from "./parts/OutageNote.tsx";
export { Result } from "./parts/Result.tsx";
export { Rounds } from "./parts/Rounds.tsx";
export { SideIcon, SplitBar, Standing, sharesOf } from "./parts/Split.tsx";
export { StageVoting } from "./parts/StageVoting.tsx";
export { StakesTerms } from "./parts/StakesTerms.tsx";
export { StatusBadge } from "./parts/StatusBadge.tsx";
export { PICKED_RING, VoteButton, VoteButtons, VoteMark, voteControl } from "./parts/VoteButtons.tsx";
export { Receipt, VoteBanner } from "./parts/VoteConfirmation.tsx";
export { VoteTypes } from "./parts/VoteTypes.tsx";
export { VotingNote } from "./parts/VotingNote.tsx";
export { battleQuery, FALLBACK_POLL_MS, featuredQuery, useFeatured, useLiveBattle } from "./queries.ts";
export { ModeratorButtons } from "./review/ModeratorButtons.tsx";
export { battlesFeature } from "./routes.ts";
export {
  calledOutIn,
  decidingPicks,
  entryBy,
  entryOn,
  isHidingSplit,
  isJudge,
  mayTakeSeat,
  SIDE_LOOKS,
  shownSplit,
  winnerOf,
} from "./sides.ts";
export { useVoting, type Voting } from "./use-voting.ts";
export {
  guestVotesText,
  honourOf,
  peoplesChoiceText,
  resultOf,
  roundLabel,
  statusText,
  timeLimitText,
  votingText,
  waitingText,
} from "./wording.ts";
