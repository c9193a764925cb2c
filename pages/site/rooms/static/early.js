// Part of the first HTML, so it runs before anything is drawn or asked for.
try {
  const link = Object.fromEntries(new URLSearchParams(location.search));
  // A host's line is given its space now, so that nothing moves when it comes.
  document.documentElement.toggleAttribute("data-in-room", !link.room && "gameshow.room" in localStorage);
  // A follower who opens the invitation again is as late, and as blind, as they were. Their own links have `v`.
  const was = JSON.parse(localStorage.getItem("gameshow.following"));
  if (was?.room && was.room === link.room && !link.v && link["room-screen"] !== "big") {
    history.replaceState(history.state, "", `?${new URLSearchParams({ ...was, ...link })}`);
  }
} catch {
  // Storage is blocked.
}
