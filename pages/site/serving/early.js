// Part of the first HTML, so it runs before anything is drawn.
{
  const [page, dark] = [document.documentElement.dataset, matchMedia("(prefers-color-scheme: dark)")];
  const fixed = page.alone && /[?&]as-embed=(light|dark)\b/.exec(location.search)?.[1];
  const follow = () => (page.theme = fixed || (dark.matches ? "dark" : "light"));
  follow();
  if (page.alone) dark.addEventListener("change", follow); // elsewhere Streamlit says when
}
// As streamlit.js will, so that no key is ever under Community Cloud's badges.
document.documentElement.toggleAttribute("data-framed", parent !== window && location.pathname.includes("/~/+"));

// Streamlit would look for its server under the page's own name first.
window.__streamlit = { BACKEND_BASE_URL: new URL(".", location).href };
// It would also throw on saving its theme, and not start, where storage is all but full.
{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    try {
      setItem.call(this, key, text);
    } catch (error) {
      if (!/^(st[A-Z]|ajs_)/.test(key)) throw error;
    }
  };
}

// What is tapped before the scripts are here waits for them (draw/first.js).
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
