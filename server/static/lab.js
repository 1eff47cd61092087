// Plays the training run back step by step. Without this script, the page shows how it ended.
"use strict";
const lab = document.getElementById("lab");
if (lab && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const {steps, side} = JSON.parse(lab.dataset.run);
  const share = new Intl.NumberFormat(document.documentElement.lang, {style: "percent"});
  const curves = ["seen", "unseen"].map(name => {
    const line = document.getElementById(`${name}-curve`);
    return {name, line, points: line.getAttribute("points").trim().split(" ")};
  });
  const draw = step => {
    for (const {name, line, points} of curves) {
      line.setAttribute("points", points.slice(0, step + 1).join(" "));
      document.getElementById(name).textContent = share.format(steps[step][name]);
    }
    const cells = [...steps[step].map].map((lost, at) => lost === "1" ? `M${at % side} ${side - 1 - Math.floor(at / side)}h1v1h-1z` : "");
    document.getElementById("learned").setAttribute("d", cells.join(""));
    // Most of the learning happens early, so the first steps get more time.
    if (step + 1 < steps.length) setTimeout(draw, step < 15 ? 500 : 120, step + 1);
  };
  draw(0);
}
