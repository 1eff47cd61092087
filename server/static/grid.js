// Typing a score sheet without the mouse.
"use strict";
const grid = document.querySelector("[data-grid]");
const rows = [...grid.rows].map(row => [...row.querySelectorAll("[data-chip], [data-winner]")]).filter(row => row.length);
const winners = [...document.getElementById("winners").options].map(option => option.value);

function go(row, column) {
  rows[row]?.[column]?.focus();
  rows[row]?.[column]?.select();
}

grid.addEventListener("keydown", event => {
  const row = rows.findIndex(cells => cells.includes(event.target));
  if (row < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
  const column = rows[row].indexOf(event.target), last = rows[row].length - 1;
  const moves = {ArrowLeft: [0, -1], ArrowRight: [0, 1], " ": [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0], Enter: [1, -column]};
  const letter = event.key.toLowerCase();
  const winner = letter === "h" ? winners[1] : letter.length === 1 && winners.find(word => word.toLowerCase().startsWith(letter));
  if (moves[event.key]) {
    go(row + moves[event.key][0], column + moves[event.key][1]);
  } else if (/^[1-9]$/.test(event.key) && column < last) {
    event.target.value = event.key;
    go(row, column + 1);
  } else if (winner && "initials" in grid.dataset) {
    rows[row][last].value = winner;
    go(row + 1, 0);
  } else {
    return;
  }
  event.preventDefault();
});
(grid.querySelector(".faulty [data-chip]") || rows[0][0]).focus();
