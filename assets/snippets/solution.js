// @run@
// @own-tests@
setImmediate(printEveryAnswer, process.stdout.write.bind(process.stdout));
process.stdout.write = () => true;
process.exit = () => {};
process.on("uncaughtException", error => console.error(error));

// @provided@
try {
  globalThis._ = require("lodash");
} catch {
  const fail = () => { throw new Error("@no-lodash@"); };
  globalThis._ = new Proxy(fail, { get: fail });
}

// ===== @paste@ =====


// ===== @rest@ =====
function printEveryAnswer(write) {
  const lastMax = 12, lastTotal = 80;
  const large = [[18, 79], [18, 152], [18, 156], [20, 21], [20, 45], [20, 210]];
  const then = large.map(game => game.join("/")).join(" ");
  write(`# can-i-win: max 1 to ${lastMax}, total 0 to ${lastTotal}, then ${then}\n`);
  write("max,total,answer\n");

  const games = [];
  for (let m = 1; m <= lastMax; m++)
    for (let t = 0; t <= lastTotal; t++) games.push([m, t]);
  for (const [m, t] of [...games, ...large]) {
    const ask = () => Boolean(canIWin(m, t));
    try {
      const answer = require("vm").runInNewContext("ask()", { ask }, { timeout: @seconds@ * 1000 });
      write(`${m},${t},${answer}\n`);
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return write(`${m},${t},timeout\n`);
      write(`${m},${t},threw ${error}\n`);
    }
  }
}
