// Installs the dependencies if they are missing or differ from the lock file. It runs before they exist, so it uses none.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
  console.error(`Rigwright needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** Optional packages are binaries for one platform each. The lock file does not always say for which C library. */
function isNeeded(path, { optional, os, cpu }) {
  if (!optional) return path !== '';
  return os?.includes(process.platform) && cpu?.includes(process.arch) && !/musl|gnu/.test(path);
}

function isUpToDate() {
  // A linked folder belongs to another checkout, which keeps it up to date.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this record last, so an install that was interrupted has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => !isNeeded(path, wanted) || (installed[path]?.version === wanted.version && existsSync(path)),
  );
}

if (!isUpToDate()) {
  console.log('Installing the dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { shell: true, stdio: 'inherit' });
  if (status !== 0) {
    console.error('The dependencies could not be installed. Mend what npm reports above, and try again.');
    process.exit(1);
  }
}
