// Part of the first HTML. What is tapped before the scripts are here waits for them (draw/first.js).
window.early = [];
for (const type of ["click", "submit"]) {
  addEventListener(type, (event) => {
    if (!window.early) return;
    // A link needs no script, unless it would leave earlier taps behind.
    const waiting = type === "submit" ? "form" : `[type=button], [data-action]${early.length ? ", a[data-go]" : ""}`;
    const control = event.target.closest(waiting);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    // What is typed counts before the tap, and makes way for the next number.
    const box = document.querySelector(".gs-entry input");
    early.push({ control, typed: box?.value, time: event.detail ? event.timeStamp : undefined });
    if (box) box.value = "";
    const line = control.matches(".gs-key, .gs-entry") && document.querySelector(".gs-taken");
    if (line) line.textContent = "Recorded. It shows in a moment.";
    if (line) control.toggleAttribute("data-taken", true);
  });
}
