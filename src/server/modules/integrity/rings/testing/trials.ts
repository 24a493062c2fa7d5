// Runs the real method on made-up battles, and counts whom it lists.
import { at, gatherCrowd, type Voter } from "../crowd.ts";
import { findRings } from "../find-rings.ts";
import { createWorld, type Kind, type World } from "./world.ts";

export interface Score {
  honest: number;
  honestListed: number;
  fake: number;
  fakeListed: number;
  /** The battles in which anyone honest was listed. */
  wronged: number;
}

export function ringsAmong(voters: Voter[]) {
  const gathering = gatherCrowd(voters.length);
  for (const voter of voters) gathering.add(voter);
  const crowd = gathering.finish();
  return findRings(crowd).map(({ members, evidence }) => ({
    voters: Array.from(members, (place) => voters[at(crowd.addedAs, place)]),
    evidence,
  }));
}

/** Every battle also has some of the site's regulars, or none. */
const regulars = (world: World) => world.many(world.pick([0, 15, 60, 200, 500]), () => world.voter());

/** One battle for each seed. A cheat meets each of `audiences` in turn. */
export function runTrials(seeds: number[], audiences: Kind[], cheat?: Kind): Score {
  const score = { honest: 0, honestListed: 0, fake: 0, fakeListed: 0, wronged: 0 };
  for (const [index, seed] of seeds.entries()) {
    const world = createWorld(seed);
    const honest = [...regulars(world), ...(audiences[index % audiences.length]?.(world) ?? [])];
    const fake = new Set(cheat?.(world, honest));
    const listed = ringsAmong([...honest, ...fake]).flatMap(({ voters }) => voters);
    const caught = listed.filter((voter) => fake.has(voter as Voter)).length;
    score.honest += honest.length;
    score.honestListed += listed.length - caught;
    score.fake += fake.size;
    score.fakeListed += caught;
    score.wronged += Number(listed.length > caught);
  }
  return score;
}
