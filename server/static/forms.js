// Comforts for the trainer's forms: no form is sent twice by a double click, and previews follow their options.
"use strict";
for (const button of document.querySelectorAll("[data-without-script]")) button.hidden = true;

let sentAt = -Infinity;
document.addEventListener("submit", event => {
  if (event.target.method !== "post") return;
  const warning = event.submitter?.dataset.confirm;
  if (event.timeStamp - sentAt < 3000 || (warning && !confirm(warning))) event.preventDefault();
  else sentAt = event.timeStamp;
});

for (const input of document.querySelectorAll("[data-most]")) {
  input.addEventListener("change", () => input.setCustomValidity(input.files[0]?.size > input.dataset.most ? input.dataset.tooLarge : ""));
}

for (const form of document.querySelectorAll("[data-refreshes]")) {
  const preview = document.getElementById(form.dataset.refreshes);
  let latest;
  form.addEventListener("change", async () => {
    const query = latest = "?" + new URLSearchParams(new FormData(form));
    preview.setAttribute("aria-busy", "true");
    const reply = await fetch(query, {headers: {"X-Fragment": "1"}}).catch(() => null);
    if (!reply || reply.redirected) return location.assign(query);
    const html = await reply.text();
    if (query !== latest) return;
    preview.innerHTML = html;
    preview.removeAttribute("aria-busy");
    history.replaceState(null, "", query);
  });
}
