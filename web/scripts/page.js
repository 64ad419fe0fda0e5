// What every page loads. The editors and the playground come only to pages that have them.
import "./search.js";
import "./wide.js";

if (document.querySelector(".rf-attempt")) import("./exercises.js");
if (document.querySelector(".rf-playground")) import("./playground.js");

// A search result may point at a folded method of the API page.
function unfoldTarget() {
  const fold = document.getElementById(location.hash.slice(1))?.closest("details");
  if (fold) fold.open = true;
}
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
