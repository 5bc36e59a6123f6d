// Usage: node server.js PORT [FOLDER]. With a folder it uses FlatFile, and otherwise memory.

const { FlatFile, Server } = require("boardgame.io/server");
const game = require("./game.js");

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [game], db: dir && new FlatFile({ dir }), origins: [] });

// It has no setting for the host, but hands `port` as it is to Node's `listen`.
server.run({ port: { host: "127.0.0.1", port: Number(port) } }).then(({ appServer }) => {
  console.log(`Listening on ${appServer.address().address}`);
});
