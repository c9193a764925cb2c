// Part of the first HTML, so it runs before anything is drawn or asked for.
try {
  const page = document.documentElement;
  const link = Object.fromEntries(new URLSearchParams(location.search));
  // The room's line is given its space now, so that nothing moves when it comes.
  page.toggleAttribute("data-in-room", Boolean(link.room));
  if (!page.dataset.alone) {
    // A follower who opens the invitation again is as late, and as blind, as they were. Their own links have `v`.
    const was = JSON.parse(localStorage.getItem("gameshow.following"));
    if (was?.room && was.room === link.room && !link.v && link["room-screen"] !== "big") {
      page.style.visibility = "hidden"; // this page was drawn for someone who is not
      location.replace(`?${new URLSearchParams({ v: "1", ...was, ...link })}`);
    }
    if ("gameshow.room" in localStorage && top.origin === origin) page.toggleAttribute("data-in-room", true);
  }
} catch {
  // Storage is blocked, or the frame is another site's.
}
