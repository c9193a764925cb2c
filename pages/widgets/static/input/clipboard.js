// The clipboard API exists only on https and localhost; a phone on the Wi-Fi has neither.
// `near` is a node that can take the focus, which under a dialog only the dialog can.
export async function copy(near, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = near.appendChild(Object.assign(document.createElement("textarea"), { value: text }));
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    return copied;
  }
}
