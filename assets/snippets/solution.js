// @run@
// @windows@
// @piped@
// @memory@

// @own-tests@
setImmediate(printEveryAnswer, process.stdout.write.bind(process.stdout));
process.stdout.write = () => true;
process.exit = () => {};
process.on("uncaughtException", error => console.error(error));

// @both-modules@
globalThis.require ??= process.getBuiltinModule?.("module").createRequire(process.cwd() + "/");
globalThis.module ??= { exports: {} };
globalThis.exports ??= globalThis.module.exports;

// @provided@
try {
  globalThis._ = require("lodash");
} catch {
  const fail = () => { throw new Error("@no-lodash@"); };
  globalThis._ = new Proxy(fail, { get: fail });
}

// ===== @paste@ =====


// ===== @rest@ =====
function askSolution(m, t) {
  if (typeof canIWin === "function") return canIWin(m, t);
  if (typeof can_i_win === "function") return can_i_win(m, t);
  const solution = typeof Solution === "function" ? new Solution() : module.exports;
  if (typeof solution === "function") return solution(m, t);
  const method = solution.canIWin ?? solution.can_i_win;
  if (!method) throw new Error("@no-solution@");
  return method.call(solution, m, t);
}

async function printEveryAnswer(write) {
  const vm = await import("node:vm");
  const plan = "@plan@";
  write(`# can-i-win: ${plan}\n`);
  write("max,total,answer\n");

  const games = [];
  for (let m = 1; m <= 12; m++)
    for (let t = 0; t <= 80; t++) games.push([m, t]);
  // @last-game@
  games.splice(-1, 0, [18, 79], [18, 152], [18, 156], [20, 21], [20, 45], [20, 210]);

  const context = vm.createContext();
  for (const [m, t] of games) {
    context.ask = () => Boolean(askSolution(m, t));
    try {
      const answer = vm.runInContext("ask()", context, { timeout: @seconds@ * 1000 });
      write(`${m},${t},${answer}\n`);
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return write(`${m},${t},timeout\n`);
      write(`${m},${t},threw ${error}\n`);
    }
  }
}
