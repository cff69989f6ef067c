// @run@ node solution.js
try {
  globalThis._ = require("lodash");
} catch {
  const fail = () => { throw new Error("@no-lodash@"); };
  globalThis._ = new Proxy(fail, { get: fail });
}

// ===== @paste@ =====


// ===== @rest@ =====
{
  const lastMax = 12, lastTotal = 80;
  console.log(`# can-i-win: max 1 to ${lastMax}, total 0 to ${lastTotal}`);
  console.log("max,total,answer");
  for (let m = 1; m <= lastMax; m++)
    for (let t = 0; t <= lastTotal; t++) {
      try {
        console.log(`${m},${t},${Boolean(canIWin(m, t))}`);
      } catch (error) {
        console.log(`${m},${t},threw ${error}`);
      }
    }
}
