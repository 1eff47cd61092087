// Typing or pasting a score sheet without the mouse. The paper's grid also grows, and completes a winner's first letters.
"use strict";
const sheet = document.querySelector("[data-grid]");
const blankRow = sheet.querySelector("template");
const leftOut = sheet.querySelector("[data-left-out]");
const offered = document.getElementById("winners");
const winners = [...[...offered.options].map(option => option.value), offered.dataset.also, "human"];
const SPARE_ROWS = 3;
const rowsOf = () => [...sheet.querySelectorAll("[data-place]")];
const cellsOf = row => [...row.querySelectorAll("[data-chip], [data-winner], [data-discarded]")];
const cups = cellsOf(rowsOf()[0]).filter(cell => cell.dataset.chip).map(cell => cell.dataset.chip);
const WINNER = cups.length;
const hasLetter = text => /\p{L}/u.test(text ?? "");

// Gives the paper's grid a row for every number from `low` to `high`.
function cover(low, high) {
  if (!blankRow) return;
  const rows = rowsOf(), first = Number(rows[0].dataset.place), last = Number(rows.at(-1).dataset.place);
  const html = (from, to) => Array.from({length: to - from + 1}, (_, step) => blankRow.innerHTML.replaceAll("#", from + step)).join("");
  rows[0].insertAdjacentHTML("beforebegin", html(low, first - 1));
  rows[0].parentElement.insertAdjacentHTML("beforeend", html(last + 1, high));
}

function makeRoom(row, count) {
  cover(Number(row.dataset.place), Number(row.dataset.place) + count + SPARE_ROWS);
}

function go(row, column) {
  const cell = rowsOf()[row] && cellsOf(rowsOf()[row])[column];
  cell?.focus();
  cell?.select();
}

function write(cell, text) {
  cell.value = text;
  cell.dispatchEvent(new Event("input", {bubbles: true}));
}

// A chip has one digit, so the focus moves on. A cup's number may have more, so it stays.
function typeDigit(row, column, key) {
  const cell = cellsOf(rowsOf()[row])[column];
  write(cell, /[1-9]/.test(key) ? key : "");
  if ("long" in cell.dataset && cell.value) cell.focus();
  else go(row, column + 1);
}

// Returns whether the key is dealt with. If not, the browser types it into the cell that then has the focus.
function press(key, cell, row, column) {
  const isChip = column < WINNER, endsRow = blankRow && column === WINNER && cell.value;
  const inWord = !isChip && cell.selectionStart === cell.selectionEnd;
  const firstCup = cups.indexOf(sheet.dataset.firstCup);
  if (key === "ArrowUp") go(row - 1, column);
  else if (key === "ArrowDown") go(row + 1, column);
  else if (key === "ArrowLeft" && !(inWord && cell.selectionStart > 0)) go(row, column - 1);
  else if (key === "ArrowRight" && !(inWord && cell.selectionEnd < cell.value.length)) go(row, column + 1);
  else if (key === "Backspace" && !cell.value) go(row, column - 1);
  else if (key === "Enter") go(row + 1, 0);
  else if (key === " " && isChip) go(row, column + 1);
  else if (/^\d$/.test(key) && "long" in cell.dataset) return false;
  else if (/^[\d-]$/.test(key) && isChip) typeDigit(row, column, key);
  else if (/^\d$/.test(key) && endsRow) typeDigit(row + 1, firstCup, key);
  else if (key === " " && endsRow) go(row + 1, firstCup);
  else {
    if (/^\p{L}$/u.test(key) && isChip) go(row, WINNER);
    return false;
  }
  return true;
}

// The pasted lines, without a header, and for each of the grid's columns the pasted one that fills it.
function arrange(text, column) {
  const separator = ["\t", ";", ","].find(each => text.includes(each)) ?? "\t";
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/).map(line => line.split(separator).map(cell => cell.trim().replace(/^"(.*)"$/, "$1")));
  const titles = lines[0].map(title => title.match(/^\D*(\d+)$/)?.[1] ?? title);
  if (cups.every(cup => titles.includes(cup)) && !lines[0].some(cell => winners.includes(cell))) {
    const places = cups.map(cup => titles.indexOf(cup)), end = Math.max(...places);
    return {lines: lines.slice(1), sources: [...places, end + 1, end + 2]};
  }
  // A block may start with the table's name and the game's number. Its winners show where its cups are.
  const words = lines.map(line => line.findIndex((cell, place) => place >= WINNER && hasLetter(cell))).find(place => place >= 0);
  const shift = column <= 0 && words !== undefined ? words - WINNER : -column;
  return {lines, sources: Array.from({length: WINNER + 2}, (_, place) => place + shift)};
}

function paste(text, row, column) {
  const {lines, sources} = arrange(text, column), lost = new Set();
  makeRoom(rowsOf()[row], lines.length);
  const rows = rowsOf().slice(row);
  lines.forEach((line, step) => {
    const cells = rows[step] ? cellsOf(rows[step]) : [];
    line.forEach((value, place) => {
      const cell = cells[sources.indexOf(place)];
      if (cell) cell.value = value;
      else if (value && !(place === Math.min(...sources) - 1 && /^\d+$/.test(value))) lost.add(value);
    });
  });
  sheet.dispatchEvent(new Event("input", {bubbles: true}));
  leftOut.textContent = `${leftOut.dataset.leftOut} ${[...lost].slice(0, 8).join(" · ")}${lost.size > 8 ? " …" : ""}`;
  leftOut.hidden = !lost.size;
  go(row + lines.length, 0);
  if (lost.size) leftOut.scrollIntoView({block: "nearest"});
}

// Calls back with the row and column of the event's cell. The game's number is column -1.
function onCell(type, listener) {
  sheet.addEventListener(type, event => {
    const row = event.target.closest?.("[data-place]");
    if (row) listener(event, rowsOf().indexOf(row), cellsOf(row).indexOf(event.target));
  });
}

onCell("keydown", (event, row, column) => {
  if (column < 0 || event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  if (press(event.key, event.target, row, column)) event.preventDefault();
});

onCell("paste", (event, row, column) => {
  const text = event.clipboardData.getData("text/plain");
  if (!(column < WINNER ? /[\t;,]|\n./ : /\t|\n./).test(text)) return;
  event.preventDefault();
  paste(text, row, column);
});

onCell("focusin", (event, row) => makeRoom(rowsOf()[row], 1));

// Only what was just typed is completed: a pasted or imported "M" may mean Maschine or Mensch.
let typedWinner = null;
onCell("input", (event, row, column) => {
  if (column === WINNER) typedWinner = /^insert(Composition)?Text$/.test(event.inputType) ? event.target : null;
});
onCell("focusout", event => {
  if (!blankRow || event.target !== typedWinner || document.activeElement === event.target) return;
  const start = event.target.value.trim().toLowerCase();
  const word = start && winners.find(each => each.toLowerCase().startsWith(start));
  if (word) write(event.target, word === "human" ? offered.dataset.also : word);
});

sheet.addEventListener("restoring", event => {
  const places = event.detail.map(name => parseInt(name)).filter(Number.isInteger);
  if (places.length) cover(Math.min(...places), Math.max(...places) + SPARE_ROWS);
});

sheet.autocomplete = "off";
document.addEventListener("DOMContentLoaded", () => {
  const rows = rowsOf(), last = rows.findLastIndex(row => cellsOf(row)[WINNER].value);
  const faulty = rows.findIndex(row => row.matches(".faulty"));
  go(faulty >= 0 ? faulty : Math.min(last + 1, rows.length - 1), 0);
});
