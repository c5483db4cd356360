// The least that Node can do: every request gets the bytes of one of these replies, in turn.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const replies = process.argv[2] ? JSON.parse(readFileSync(process.argv[2], "utf8")) : ["{}"];
const bodies = replies.map((reply) => Buffer.from(reply));
let turn = 0;

const server = createServer((request, response) => {
  request.resume().on("end", () => {
    const body = bodies[turn++ % bodies.length];
    response.writeHead(200, { "Content-Type": "application/json", "Content-Length": body.length }).end(body);
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
