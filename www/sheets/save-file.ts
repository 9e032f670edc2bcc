/** Offers the contents as a download. */
export function saveFile(name: string, contents: Uint8Array | string): void {
  const link = document.createElement("a");
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, " ").trim();
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  link.click();
  // Safari fetches the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
