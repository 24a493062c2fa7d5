// A battle with its cast, for tests.
import { readClock } from "../../../platform/database/index.ts";
import { mediaSettled } from "../../media/index.ts";

/** A start time this far ahead on the site's clock. */
export async function secondsAhead(site, seconds) {
  const now = await readClock(site.db);
  return new Date(now.getTime() + seconds * 1000).toISOString();
}

export class Stage {
  /** An open battle with a host and two creators, `ana` and `ben`, who have not yet entered. */
  static async open(site, terms = {}, cast) {
    const [host, ana, ben] = cast ? [cast.host, cast.ana, cast.ben] : await site.users(3);
    const defaults = { title: "Floor final", arena: "dance", votingMode: "immediate", roundSeconds: 600 };
    const { id } = await host.post("/api/battles", { ...defaults, ...terms });
    return Object.assign(new Stage(), { site, host, ana, ben, id, path: `/api/battles/${id}` });
  }

  /** Both seats taken: live, or scheduled if the terms have a start time. */
  static async filled(site, terms) {
    const stage = await Stage.open(site, terms);
    await stage.enter(stage.ana);
    await stage.enter(stage.ben);
    return stage;
  }

  read(reader = this.site.guest()) {
    return reader.get(this.path);
  }

  /** Enters a new clip, and remembers the entry on the creator. */
  async enter(creator, clip) {
    const mediaId = await this.site.video(creator, clip);
    creator.entry = await creator.post(`${this.path}/entries`, { mediaId });
    return creator.entry;
  }

  /** Enters a clip that is still processing, and returns the way to finish it with these columns. */
  async enterUnfinished(creator) {
    const { db, platform } = this.site;
    const mediaId = await this.site.video(creator);
    const set = (columns) => db.updateTable("media").set(columns).where("id", "=", mediaId).execute();
    await set({ status: "processing", durationSeconds: null });
    creator.entry = await creator.post(`${this.path}/entries`, { mediaId });
    return async (columns) => {
      await set(columns);
      await platform.jobs.announce(db, mediaSettled, { mediaId });
      await this.site.drainJobs();
    };
  }

  /** Any reply to an action such as `cancel`. */
  act(person, action, body) {
    return person.send("POST", `${this.path}/${action}`, body);
  }

  async entryOf(creator, reader) {
    const { entries } = await this.read(reader);
    return entries.find((entry) => entry.userId === creator.id);
  }

  vote(voter, creator, fields = {}) {
    return voter.send("POST", "/api/battles/vote", {
      battleId: this.id,
      entryId: creator.entry.id,
      ...fields,
    });
  }

  /** Has `count` new people vote for a creator in the current round. */
  async crowdVotes(creator, count) {
    const voters = await this.site.users(count);
    const vote = { battleId: this.id, entryId: creator.entry.id };
    await Promise.all(voters.map((voter) => voter.post("/api/battles/vote", vote)));
    return voters;
  }

  /** Plays the current round with this many votes for each. */
  async playRound(forAna, forBen) {
    await Promise.all([this.crowdVotes(this.ana, forAna), this.crowdVotes(this.ben, forBen)]);
    await this.site.moveClock((await this.read()).roundSeconds);
    return this.read();
  }
}
