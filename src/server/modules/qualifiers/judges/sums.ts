// The sums over a judges' qualifier. A large one's would hold up other requests, so they get a process of their own.
import { byJudges, type JudgesEvidence, leanings } from "../../../../contract/qualifiers/by-judges.ts";
import type { Rated } from "../../../../contract/qualifiers/method.ts";
import { runJsonProgram } from "../../../platform/json-program.ts";
import { programArguments } from "../../../platform/package.ts";

/** This many are read or ranked in a few milliseconds. */
export const CARDS_AT_ONCE = 2_000;
const PROGRAM = programArguments("server/modules/qualifiers/judges/rank-program");
const LIMITS = { timeout: 120_000, maxBuffer: 10_000_000 };

const runProgram = <Output>(input: { evidence: JudgesEvidence; field?: number[] }) =>
  runJsonProgram<Output>(PROGRAM, [JSON.stringify(input)], LIMITS);

const isLarge = ({ cards }: JudgesEvidence) => cards.length > CARDS_AT_ONCE;

export const rankCards = async (evidence: JudgesEvidence, field: number[]) =>
  isLarge(evidence) ? runProgram<Rated[]>({ evidence, field }) : byJudges.rank(evidence, field);

export const findLeanings = async (evidence: JudgesEvidence) =>
  isLarge(evidence) ? new Map(await runProgram<[number, number][]>({ evidence })) : leanings(evidence);
