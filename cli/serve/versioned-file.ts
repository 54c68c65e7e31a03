// The one file that the server may touch. Its version is a hash of its bytes, and a save names the version it replaces.
import { createHash, randomUUID } from 'node:crypto';
import { constants, createReadStream, unwatchFile, watchFile } from 'node:fs';
import { access, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { readLimited } from '../rig-file.ts';
import { errorCode } from '../system-errors.ts';

const MISSING = 'missing';
const POLL_MILLISECONDS = 200;

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

function ifMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

export class VersionedFile {
  private lastSave: Promise<unknown> = Promise.resolve();

  /** The path must be real: saving through a symbolic link would replace the link. */
  constructor(readonly path: string) {}

  /** A file that has been deleted has a version, but no bytes. */
  async read(): Promise<{ bytes?: Buffer; version: string }> {
    const bytes = await readLimited(createReadStream(this.path)).catch(ifMissing);
    return { bytes, version: bytes ? hashOf(bytes) : MISSING };
  }

  /** Returns the new version, or undefined if the file is no longer at `version`. Saves take turns. */
  replace(version: string, bytes: Uint8Array): Promise<string | undefined> {
    const save = this.lastSave.then(() => this.replaceNow(version, bytes));
    this.lastSave = save.catch(() => undefined);
    return save;
  }

  /** Polls, which unlike the system's notifications survives a rename over the file and works on network drives. */
  watch(onChange: () => void): () => void {
    watchFile(this.path, { interval: POLL_MILLISECONDS, persistent: false }, onChange);
    return () => unwatchFile(this.path, onChange);
  }

  /** Writes beside the file and renames, so that a crash leaves the old file or the new, never half of one. */
  private async replaceNow(version: string, bytes: Uint8Array): Promise<string | undefined> {
    const old = await stat(this.path).catch(ifMissing);
    // A rename would go through even if the file were read-only.
    if (old) await access(this.path, constants.W_OK);
    const draftPath = join(dirname(this.path), `.${basename(this.path).slice(0, 40)}.${randomUUID()}.tmp`);
    const draft = await open(draftPath, 'wx', old?.mode);
    try {
      try {
        await draft.writeFile(bytes);
        if (old) {
          // Not every file system has owners and modes, and only some users may hand a file over.
          await draft.chown(old.uid, old.gid).catch(() => undefined);
          await draft.chmod(old.mode).catch(() => undefined);
        }
        await draft.sync();
      } finally {
        await draft.close();
      }
      // Checked last, to leave another program the least time to write unseen.
      if ((await this.read()).version !== version) return undefined;
      await rename(draftPath, this.path);
      return hashOf(bytes);
    } finally {
      await rm(draftPath, { force: true });
    }
  }
}
