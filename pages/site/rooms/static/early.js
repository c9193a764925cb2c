// Part of the first HTML, so it runs before anything is drawn or asked for.
try {
  const link = Object.fromEntries(new URLSearchParams(location.search));
  // The room's line is given its space now, so that nothing moves when it comes.
  document.documentElement.toggleAttribute("data-in-room", Boolean(link.room) || "gameshow.room" in localStorage);
  // A follower who opens the invitation again is as late, and as blind, as they were. Their own links have `v`.
  const was = JSON.parse(localStorage.getItem("gameshow.following"));
  if (was?.room && was.room === link.room && !link.v && link["room-screen"] !== "big") {
    document.documentElement.style.visibility = "hidden"; // this page was drawn for someone who is not
    location.replace(`?${new URLSearchParams({ v: "1", ...was, ...link })}`);
  }
} catch {
  // Storage is blocked.
}
