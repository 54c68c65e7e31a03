// Finds a Chrome or Chromium for the browser tests, installing one if it must.
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge', 'chromium-browser'];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
];

const DISABLED_FEATURES = [
  // The address bar's popups are pages of their own, and loading them costs each new window about a second.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's. These swallow input after a navigation, hang on closing, or use the network.
  'PaintHolding',
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
];

/** No calls home, and WebGL in software where there is no GPU. */
export const BROWSER_FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES}`,
];

/** Ubuntu's `chromium-browser` may be a script that only asks for a snap, so being there is not enough. */
function works(path) {
  try {
    return statSync(path).isFile() && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);
  } catch {
    return false;
  }
}

function installedBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(works);
}

function installWith(command) {
  console.log(`No Chrome or Chromium was found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', timeout: 600_000 });
  return installedBrowser();
}

const APT =
  'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium';

/** The path of the browser. Throws, saying what to install, if there is none to be had. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (works(chosen)) return chosen;
    throw new Error(`CHROME_PATH is ${chosen}, and no browser runs there. Correct it, or unset it.`);
  }
  const found =
    installedBrowser() ??
    installWith('npx playwright install --no-shell chromium') ??
    (process.getuid?.() === 0 ? installWith(APT) : undefined);
  if (found) return found;
  throw new Error(
    'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH.',
  );
}
