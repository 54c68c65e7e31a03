/** A title as the start of a file's name that every system takes. */
export function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['rig'];
  return words.join('-').slice(0, 60);
}
