// The most that Node can answer: it reads a request and does nothing.
import { createServer } from "node:http";

const server = createServer((request, reply) => {
  request.resume().on("end", () => reply.setHeader("content-type", "application/json").end("{}"));
});
server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
