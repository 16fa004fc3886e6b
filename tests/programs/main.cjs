// 13460, as students write it for Node.
const fs = require("node:fs");
const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [size, ...rows] = fs.readFileSync(path).toString().trim().split("\n");
const width = Number(size.split(" ")[1]);
const board = rows.join("");

function roll(from, step) {
  let at = from;
  while (board[at] !== "O" && board[at + step] !== "#") at += step;
  return at;
}

const queue = [[board.indexOf("R"), board.indexOf("B"), 0]];
const seen = new Set();
for (const [oldRed, oldBlue, tilts] of queue) {
  if (tilts >= 10) break;
  for (const step of [-1, 1, -width, width]) {
    let red = roll(oldRed, step);
    let blue = roll(oldBlue, step);
    if (board[blue] === "O") continue;
    if (board[red] === "O") {
      console.log(tilts + 1);
      process.exit();
    }
    if (red === blue && (oldRed - oldBlue) * step > 0) blue -= step;
    else if (red === blue) red -= step;
    if (!seen.has(`${red} ${blue}`)) queue.push([red, blue, tilts + 1]);
    seen.add(`${red} ${blue}`);
  }
}
console.log(-1);
