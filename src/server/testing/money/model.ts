// The rules of credits, written again from the docs with paid contests on. It imports none of the product.

export class Purse {
  gifted = 0;
  bought = 0;
  earned = 0;
  debt = 0;
  inEscrow = 0;

  get available() {
    return this.debt > 0 ? 0 : this.gifted + this.bought + this.earned;
  }

  get wallet() {
    const { earned, debt, inEscrow } = this;
    return { spendable: this.gifted + this.bought, earned, debt, inEscrow };
  }

  buy(amount) {
    const repaid = Math.min(amount, this.debt);
    this.debt -= repaid;
    this.bought += amount - repaid;
  }

  takeBack(amount) {
    const unspent = Math.min(amount, this.bought);
    this.bought -= unspent;
    this.debt += amount - unspent;
  }

  /** Returns the stake: how much came from each balance. */
  stake(amount) {
    const stake = takeFrom(this, amount);
    this.inEscrow += amount;
    return stake;
  }

  /** `lost` of a stake is gone, and the rest comes home. */
  close(stake, lost = 0) {
    this.inEscrow -= stake.gifted + stake.bought + stake.earned;
    takeFrom(stake, lost);
    for (const pocket of POCKETS) this[pocket] += stake[pocket];
  }
}

const POCKETS = ["gifted", "bought", "earned"];

export function takeFrom(source, amount) {
  const taken = {};
  let left = amount;
  for (const pocket of POCKETS) {
    taken[pocket] = Math.min(left, source[pocket]);
    source[pocket] -= taken[pocket];
    left -= taken[pocket];
  }
  if (left > 0) throw new Error("The model overspent.");
  return taken;
}

export function cancel(battle) {
  battle.host.purse.close(battle.stake);
  for (const seat of battle.seats) seat.user.purse.close(seat.stake);
  battle.status = "cancelled";
}

/** `winner` is a seat, or null for a draw. Seats are in the order that they were taken. */
export function settle(battle) {
  const { host, seats, winner, entryFee, prize, runnerUpPrize, forfeited } = battle;
  const hostShare = Math.floor((entryFee * 2 * 3) / 10);
  const top = entryFee * 2 - hostShare + prize;
  host.purse.earned += hostShare;
  host.purse.close(battle.stake, forfeited ? prize : prize + runnerUpPrize);
  for (const [index, seat] of seats.entries()) {
    seat.user.purse.close(seat.stake, entryFee);
    const half = (index === 0 ? Math.ceil : Math.floor)((top + runnerUpPrize) / 2);
    const consolation = forfeited ? 0 : runnerUpPrize;
    if (!winner) seat.user.purse.earned += half;
    else seat.user.purse.earned += seat === winner ? top : consolation;
  }
  battle.status = "completed";
}
