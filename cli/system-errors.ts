import { reasonOf } from '../nodes/problem.ts';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EBUSY', 'another program is using it'],
  ['EADDRINUSE', 'another program is using it'],
]);

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a call to the system failed, in words that follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES.get(errorCode(error)) ?? reasonOf(error);
}
