/** Names one attempt, so that the server knows a retry of it. `randomUUID` is missing on plain HTTP. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
