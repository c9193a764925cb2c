// Saving a file that is made in the browser.

export function downloadFrom(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

// The byte-order mark makes Excel read it as UTF-8.
export const download = (name, csv) => downloadFrom(name, `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${csv}`)}`);
