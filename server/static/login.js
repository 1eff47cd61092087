// Behind a proxy the trainer's link holds its key after a #, which no server log ever sees.
"use strict";
function signIn() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("key")) return;
  const form = document.getElementById("login");
  history.replaceState(null, "", location.pathname);
  form.elements.key.value = given.get("key");
  form.elements.course.value = given.get("course") || "";
  form.submit();
}
addEventListener("hashchange", signIn);
signIn();
