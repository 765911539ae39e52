/** Safari reads the address only after asking its user whether to download. */
const KEPT_MS = 60_000;

/** @param {Blob} contents @param {string} filename */
export function saveFile(contents, filename) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
