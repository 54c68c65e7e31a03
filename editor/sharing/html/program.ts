// Finds the program for a standalone file. The other end is .tooling/standalone.ts.
import type { LinkTarget } from '../../../nodes/link/target.ts';
import type { Program } from './page.ts';

export async function programFor(target: LinkTarget): Promise<Program> {
  // A standalone editor passes itself on. It holds the player too.
  const [code, licenses] = ['program', 'licenses'].map((id) => document.getElementById(id)?.textContent);
  if (code && licenses) return { code, licenses };

  const response = await fetch(`standalone/${target}.json`).catch(() => {
    throw new Error(`The ${target} could not be fetched. Check the connection, then try again.`);
  });
  // Some servers answer with their front page for any file that they lack.
  const program: Partial<Program> | undefined = await response.json().catch(() => undefined);
  if (program?.code && program.licenses) return { code: program.code, licenses: program.licenses };
  throw new Error(`This site has no standalone ${target}. Build it with “npm run build”.`);
}
