// What people do with credits. Each action sends its requests, several times at once, and returns what
// the model should then do. One that doesn't apply returns nothing.
import { cancel, settle, takeFrom } from "./model.ts";

const pay = (world, user, amount) => amount <= user.purse.available && world.claim(user);

function partiesOf(battle) {
  return [battle, battle.host, ...battle.seats.map((seat) => seat.user)];
}

function claimBattle(world, status) {
  const battle = world.pick(world.battles.filter((each) => each.status === status));
  return battle && world.claim(...partiesOf(battle)) ? battle : undefined;
}

async function tip(world, user) {
  const to = world.pick(world.users.filter((other) => other !== user));
  // More than could reach them within the wave.
  const isTooMuch = user.purse.available < 10_000 && world.roll(10) === 0;
  const amount = isTooMuch ? 50_000 : 100 + world.roll(900);
  if (!isTooMuch && !pay(world, user, amount)) return;
  const headers = { "idempotency-key": `tip-${world.serial++}` };
  await world.repeat(() => user.send("POST", "/api/tips", { toUserId: to.id, amount }, headers));
  if (isTooMuch) return () => {};
  return () => {
    takeFrom(user.purse, amount);
    to.purse.earned += amount;
  };
}

async function buy(world, user) {
  if (!world.claim(user)) return;
  const amount = 500 + world.roll(9_000);
  const session = await world.stripe.buy(user, amount);
  await world.repeat(() => world.stripe.deliver(world.stripe.events.at(-1)));
  return () => {
    user.purse.buy(amount);
    user.sessions.push(session);
  };
}

async function refund(world, user) {
  if (user.sessions.length === 0 || !world.claim(user)) return;
  const session = user.sessions.pop();
  const amount = 1 + world.roll(session.amount_total);
  await world.stripe.refund(session, amount);
  await world.repeat(() => world.stripe.deliver(world.stripe.events.at(-1)));
  return () => user.purse.takeBack(amount);
}

async function payOut(world, user) {
  const credits = 1_250 + world.roll(1_000);
  if (user.purse.debt > 0 || credits > user.purse.earned || !world.claim(user)) return;
  const headers = { "idempotency-key": `payout-${world.serial++}` };
  await world.repeat(() => user.send("POST", "/api/wallet/payouts", { credits }, headers));
  return () => {
    user.purse.earned -= credits;
    world.paidOut += credits - Math.floor(credits / 5);
  };
}

async function host(world, user) {
  const stakes = { entryFee: 500 + world.roll(200), prize: world.roll(900), runnerUpPrize: world.roll(300) };
  if (user.purse.debt > 0 || !pay(world, user, stakes.prize + stakes.runnerUpPrize)) return;
  const terms = { title: "Simulated", arena: "dance", votingMode: "timed", roundSeconds: 600 };
  const { id } = await user.post("/api/battles", { ...terms, ...stakes });
  return () => {
    const stake = user.purse.stake(stakes.prize + stakes.runnerUpPrize);
    world.battles.push({
      id,
      path: `/api/battles/${id}`,
      ...stakes,
      stake,
      host: user,
      seats: [],
      status: "open",
    });
  };
}

async function enter(world, user) {
  const battle = world.pick(world.battles.filter((each) => each.status === "open"));
  if (!battle || partiesOf(battle).includes(user) || battle.entryFee > user.purse.available) return;
  if (!world.claim(user, battle)) return;
  const replies = await world.repeat(() =>
    user.send("POST", `${battle.path}/entries`, { mediaId: user.mediaId }),
  );
  const entry = replies.find(({ status }) => status === 200).body;
  return () => {
    battle.seats.push({ user, entryId: entry.id, stake: user.purse.stake(battle.entryFee), votes: 0 });
    if (battle.seats.length === 2) battle.status = "live";
  };
}

async function withdraw(world) {
  const battle = claimBattle(world, world.pick(["open", "live"]));
  const seat = battle && world.pick(battle.seats);
  if (!seat) return;
  await world.repeat(() => seat.user.send("POST", `${battle.path}/withdraw`));
  return () => {
    const others = battle.seats.filter((other) => other !== seat);
    if (battle.status === "live") {
      Object.assign(battle, { status: "review", forfeited: true, winner: others[0] });
      return;
    }
    seat.user.purse.close(seat.stake);
    battle.seats = others;
  };
}

/** The entrant leaves as the host cancels, and either order must give each their own back. */
async function callOff(world) {
  const battle = claimBattle(world, "open");
  if (!battle) return;
  await Promise.all([
    world.repeat(() => battle.host.send("POST", `${battle.path}/cancel`)),
    battle.seats[0]?.user.send("POST", `${battle.path}/withdraw`),
  ]);
  return () => cancel(battle);
}

async function vote(world) {
  const battle = world.pick(world.battles.filter((each) => each.status === "live"));
  if (!battle || !world.claim(battle)) return;
  const seat = world.pick(battle.seats);
  const fan = world.fans[battle.seats[0].votes + battle.seats[1].votes];
  if (!fan) return;
  await world.repeat(() =>
    fan.send("POST", "/api/battles/vote", { battleId: battle.id, entryId: seat.entryId }),
  );
  return () => seat.votes++;
}

async function accept(world) {
  const battle = claimBattle(world, "review");
  if (!battle) return;
  await Promise.all(
    battle.seats.map(({ user }) => world.repeat(() => user.send("POST", `${battle.path}/accept`))),
  );
  return () => settle(battle);
}

/** In the model, after the clock has closed every window. */
export function endVoting(battle) {
  const [first, second] = battle.seats;
  if (first.votes + second.votes === 0) return cancel(battle);
  battle.status = "review";
  if (first.votes === second.votes) battle.winner = null;
  else battle.winner = first.votes > second.votes ? first : second;
}

/** How often each is tried. */
const WEIGHTS = {
  tip: 30,
  buy: 4,
  refund: 2,
  payOut: 3,
  host: 3,
  enter: 9,
  withdraw: 1,
  callOff: 1,
  vote: 7,
  accept: 5,
};
export const ACTIONS = [tip, buy, refund, payOut, host, enter, withdraw, callOff, vote, accept];
export const WEIGHTED_ACTIONS = ACTIONS.flatMap((action) => new Array(WEIGHTS[action.name]).fill(action));
