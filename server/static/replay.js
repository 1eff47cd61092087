// The slider that replays a table's games. Each frame lists only the chips that its game changed.
"use strict";
const replay = document.getElementById("replay");
const changes = JSON.parse(replay.dataset.frames);
const captions = JSON.parse(replay.dataset.captions);
const cupsShown = JSON.parse(replay.dataset.cups);
const slider = replay.querySelector("[type=range]");
const tenths = new Intl.NumberFormat(document.documentElement.lang, {minimumFractionDigits: 1, maximumFractionDigits: 1});

function showGame() {
  const held = new Map();
  for (const frame of changes.slice(0, slider.valueAsNumber + 1)) {
    for (const [cup, chip, count, rating] of frame) held.set(`${cup}-${chip}`, {count, rating});
  }
  for (const [place, {count, rating}] of held) {
    const [chip, times] = replay.querySelector(`[data-count="${place}"]`).children;
    chip.classList.toggle("gone", !count);
    times.classList.toggle("hidden", count < 2);
    times.textContent = `×${count}`;
    const cell = replay.querySelector(`[data-rating="${place}"]`);
    cell.className = `heat h${Math.floor(rating * 4 + 4.5)}`;
    cell.textContent = tenths.format(Math.abs(rating) < 0.05 ? 0 : rating);
  }
  for (const cup of cupsShown ? replay.querySelectorAll("[data-cup]") : []) {
    cup.hidden = !cupsShown[slider.value].includes(Number(cup.dataset.cup));
  }
  replay.querySelector("output").textContent = captions[slider.value];
  slider.setAttribute("aria-valuetext", captions[slider.value]);
}

slider.addEventListener("input", showGame);
// After Back, the browser puts the slider where it was, and tells no script.
addEventListener("pageshow", () => setTimeout(showGame));
