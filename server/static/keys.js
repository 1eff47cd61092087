// A key presses the control whose data-key names it. Keys that come while an answer is awaited take their turn after it.
"use strict";
{
  const queue = [];

  function pressNext() {
    while (queue.length && !document.querySelector("[data-busy]")) {
      document.querySelector(`[data-key~="${queue.shift()}"]`)?.click();
    }
  }

  document.addEventListener("keydown", event => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    // On a French keyboard, the row of digits needs Shift.
    const key = /^\d$/.test(event.key) ? event.key : event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    if (!/^(\d|Enter|Backspace|Escape)$/.test(key) || (key === "Enter" && event.target.closest("a, button, summary"))) return;
    event.preventDefault();
    queue.push(key);
    pressNext();
  });
  document.addEventListener("answered", pressNext);
  document.addEventListener("unanswered", () => queue.splice(0));
}
