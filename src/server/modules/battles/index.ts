import { battleSchema } from "../../../contract/api/battle-shapes.ts";
import { personalData } from "./personal-data.ts";
import { scoreBattles } from "./scores.ts";
import { reportableBattle } from "./words.ts";
import "./tables.ts";
import { ARENA_TOPIC } from "../../../contract/battles.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import type { SubjectRules } from "../comments/index.ts";
import { captionsChanged, mediaSettled } from "../media/index.ts";
import { answerJobs } from "./answers.ts";
import { existsForCrowd } from "./crowd-reads.ts";
import { fanNewsJob } from "./fan-news.ts";
import { advanceBattle, advanceBattleJob, advanceBattlesUsing, signalBattlesUsing } from "./life-cycle.ts";
import { battleNewsJob, describeBattle, notifyOfUnplayableClip, sendBattleNews } from "./news.ts";
import { notifiable } from "./notifiable.ts";
import { postponeBattles } from "./outage.ts";
import { reportableEntry, reportableVerdict } from "./reportable.ts";
import { voidMore, voidMoreJob } from "./review/voiding.ts";
import { battleRoutes } from "./routes.ts";
import { verifyBattles } from "./verify.ts";
import { battleExists, viewBattle } from "./views.ts";

export { answerPost } from "./answers.ts";
export { assertBeatUsable, assertMadeToTerms, settleClipTerms } from "./clip-terms.ts";
export { publicView } from "./crowd-reads.ts";
export { assertClipsFit, enterBattle, forfeitBattle, withdraw } from "./entries.ts";
export {
  battleCounts,
  battleFacts,
  battlesNaming,
  entryFacts,
  loadBattleFacts,
  openDisputeCount,
} from "./facts.ts";
export { hasVoted } from "./following.ts";
export { awaitRival, cancelIfOpen, cancelUnlessEnded, createBattle, lockOpenAmong } from "./hosting.ts";
export { addInvitation } from "./invitations.ts";
export { findJudges } from "./judges.ts";
export {
  advanceBattle,
  ballotsChanged,
  battleStatusChanged,
  isVoiding,
  screeningDue,
  whenEnded,
} from "./life-cycle.ts";
export { listBattleIds } from "./lists.ts";
export { defineBattleManager } from "./managers.ts";
export { sendBattleNews } from "./news.ts";
export { closeVoting, openVoting, revealUpTo } from "./on-stage.ts";
export { overruleBattle } from "./overruling.ts";
export { changePanel, dropJudge } from "./panel-changes.ts";
export { assertMayInspect, refereesWhere } from "./review/referees.ts";
export { type Count, resumeScreenings, settleScreening } from "./review/screening.ts";
export { heldBattles } from "./review/staff-lists.ts";
export { ruleOnVotes } from "./review/voiding.ts";
export { battleWords, searchBattles } from "./search.ts";
export { billEntrant, setInsiders, startSeatedBattles } from "./seated.ts";
export { loadCrowns, loadRecord } from "./standings.ts";
export { assertMayStreamIn, enterRecording, noteSignal } from "./streamed.ts";
export { assertTermsFit, checkStart, settleVoting } from "./terms.ts";
export { assertBattleExists, viewBattle, viewBattles } from "./views.ts";
export { eraseTraces, findTracedBattles } from "./votes/erase-traces.ts";
export { forgetGuestVotes, forgetOldGuests, mergeGuestVotes } from "./votes/guest-votes.ts";
export { type ListFacts, loadListFacts } from "./votes/list-facts.ts";
export {
  ballotsUpTo,
  countVotes,
  findVoters,
  loadReceipts,
  tracedVotes,
  votesBefore,
} from "./votes/reads.ts";
export { NO_TRACES, type StoredTraces, TRACES, type Traces } from "./votes/traces.ts";
export { browserIdOf, voterOf } from "./votes/voter.ts";
export { type Ballot, type IfLocked, type Rejection, writeBallots } from "./votes/write-ballots.ts";
export { reportableWords, rewordBattle, type Words } from "./words.ts";

export const battleComments: SubjectRules = { isVisible: battleExists, describe: describeBattle };

export function battlesModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "battles",
    score: scoreBattles,
    notifiable,
    personalData: personalData(platform),
    routes: (api) => battleRoutes(api, platform),
    reportable: {
      battle: reportableBattle(platform),
      entry: reportableEntry(platform),
      verdict: reportableVerdict(platform),
    },
    jobs: [
      advanceBattleJob.handle(({ battleId }) => advanceBattle(platform, db, battleId)),
      mediaSettled.listen("battles:clip-settled", ({ mediaId }) => advanceBattlesUsing(platform, mediaId)),
      mediaSettled.listen("battles:clip-news", ({ mediaId }) => notifyOfUnplayableClip(platform, mediaId)),
      captionsChanged.listen("battles:captions-changed", ({ mediaId }) =>
        signalBattlesUsing(platform, mediaId),
      ),
      voidMoreJob.handle(({ battleId }) => voidMore(platform, battleId)),
      fanNewsJob(platform),
      ...answerJobs(platform),
      battleNewsJob.handle((news) => sendBattleNews(platform, db, news)),
    ],
    topics: {
      arena: { mayJoin: async (id) => `arena:${id}` === ARENA_TOPIC },
      battle: {
        mayJoin: (id) => existsForCrowd(platform, id),
        // As a reply does, this drops the columns that the contract doesn't name.
        state: async (id) => battleSchema.parse(await viewBattle(db, id, null)),
        countsWatchers: true,
      },
    },
    afterOutage: (tx, outage) => postponeBattles(platform, tx, outage),
    verify: verifyBattles,
  };
}
