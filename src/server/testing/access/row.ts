// The words in which the table of calls is written.

export const CALLERS = ["guest", "stranger", "owner", "moderator", "admin"];

/** The owner is whoever the thing in the path belongs to, or is addressed to. */
export const allowing =
  (...allowed) =>
  (request = {}) => ({ allowed, ...request });

// Each takes a request: `params`, `query`, `body` and `headers`. A path's `:id` defaults by the word before it.
//   needs      a prop that must exist, though the request doesn't name it
//   spends     gives the caller credits first
//   gets       the status for those allowed, if not a success
//   othersGet  the status for the others, if not 403 or 404. A guest gets 401
//   leaving    a read that must look the same to the owner after the others have tried
export const anyone = allowing(...CALLERS);
export const signedIn = allowing("stranger", "owner", "moderator", "admin");
export const owner = allowing("owner");
export const ownerOrStaff = allowing("owner", "moderator", "admin");
export const allButOwner = allowing("stranger", "moderator", "admin");
export const staff = allowing("moderator", "admin");
export const admin = allowing("admin");
/** For a call that takes a secret of its own, which no login can stand in for. */
export const nobody = allowing();

/** A request about the thing with this id. */
export const on = (id, body) => ({ params: { id }, body });

export class Prop {
  constructor(name) {
    this.name = name;
  }
}

/** `the.post` stands for the scene's post, which is made when a request first needs it. */
export const the = new Proxy({}, { get: (_, name) => new Prop(name) });
