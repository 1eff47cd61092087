// Sends taps without leaving the page, and keeps a tap until the server has answered it.
// Each form carries an idempotency key, so sending the same tap again is always safe.
"use strict";
const phone = document.getElementById("phone");
const unsaved = document.getElementById("unsaved");
const advice = document.getElementById("unsaved-advice");
const slot = "nimcups-tap-" + phone.dataset.code;
const DOUBLE_TAP = 400, SLOW = 700, RETRY = 1500, POLL = 3000, GIVE_UP = 6000, USE_PAPER = 15000; // milliseconds
const form = () => document.getElementById("screen");
let own = null, sending = false, shownAt = -DOUBLE_TAP, retry;

// The tap that waits: this tab's own, or one that an earlier tab left in the phone's storage.
function waiting() {
  try { return own || JSON.parse(localStorage.getItem(slot)); } catch { return null; }
}

function keep(tap) {
  own = tap;
  try { localStorage.setItem(slot, JSON.stringify(tap)); } catch {}
}

function forget(tap) {
  own = null;
  try { if (waiting()?.body === tap.body) localStorage.removeItem(slot); } catch {}
}

function hold(tap) {
  document.body.classList.toggle("waiting", Boolean(tap));
  unsaved.hidden = !tap;
  if (!tap) return void (advice.textContent = "");
  document.getElementById("unsaved-tap").textContent = tap.label;
  if (Date.now() - tap.at > USE_PAPER && !advice.textContent) advice.textContent = unsaved.dataset.paper.replace("{row}", tap.row);
}

function show(html) {
  phone.innerHTML = html;
  shownAt = performance.now();
  history.replaceState(null, "", form().action);
  form().focus({preventScroll: true});
  const said = [...phone.querySelectorAll("[role=alert], [data-say]")].map(part => part.textContent.trim().replace(/([^.!?])$/, "$1."));
  document.getElementById("spoken").textContent = said.join(" ");
}

// The reply is ours if it is a screen, or a page with a refusal. Anything else may be a Wi-Fi portal or a proxy.
async function ask(options, headers) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), GIVE_UP);
  try {
    const reply = await fetch(form().action, {...options, headers: {"X-Fragment": "1", ...headers}, signal: stop.signal});
    const html = await reply.text();
    if (reply.headers.has("X-Screen")) return {html};
    const refusal = new DOMParser().parseFromString(html, "text/html").getElementById("refusal");
    return refusal ? {refusal: refusal.textContent, gone: reply.status === 404} : {};
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

async function send() {
  const tap = waiting();
  clearTimeout(retry);
  if (!tap || sending) return;
  own = tap;
  sending = true;
  const slow = setTimeout(() => hold(tap), SLOW);
  const reply = await ask({method: "POST", body: new URLSearchParams(tap.body)});
  clearTimeout(slow);
  sending = false;
  if (reply.html || reply.gone) {
    forget(tap);
    hold(null);
    return reply.html ? show(reply.html) : location.reload();
  }
  if (reply.refusal) advice.textContent = reply.refusal + " " + unsaved.dataset.paper.replace("{row}", tap.row);
  hold(tap);
  retry = setTimeout(send, RETRY);
}

// Catches up with another phone or tab, and shows the trainer that this phone is there.
async function refresh() {
  const before = form();
  if (waiting()) return send();
  if (document.hidden || before.dataset.view !== "play") return;
  const reply = await ask({}, {"If-None-Match": `"${before.dataset.tag}"`});
  if (waiting() || form() !== before) return;
  if (reply.html) show(reply.html);
  else if (reply.gone) location.reload();
}

document.addEventListener("submit", event => {
  const button = event.submitter;
  if (!button) return; // an old browser: the form is sent the plain way
  event.preventDefault();
  if (!waiting() && performance.now() - shownAt > DOUBLE_TAP) {
    const body = new URLSearchParams(new FormData(event.target));
    body.set("tap", button.value);
    const label = button.getAttribute("aria-label") || button.textContent;
    keep({body: body.toString(), label, row: event.target.dataset.row, at: Date.now()});
  }
  send();
});
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
addEventListener("pageshow", event => event.persisted && refresh());
setInterval(refresh, POLL);
hold(waiting());
send();
