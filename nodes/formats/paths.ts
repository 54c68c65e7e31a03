// Paths as other people's files write them, with either kind of slash.

export const namesOf = (path: string): string[] =>
  path
    .normalize()
    .split(/[/\\]/)
    .filter((name) => name !== '' && name !== '.');
export const fileNameOf = (path: string): string => namesOf(path).at(-1) ?? '';
