import { runChecks } from '../nodes/diagnosis/checks.ts';
import { startWarnings } from '../nodes/diagnosis/warnings.ts';
import { CannotStart, EXIT, type ExitStatus } from './exit.ts';
import { hasError, loadRig, printable, problemLine, shortName } from './rig-file.ts';

/** Goes through every file, and returns the worst status. */
export async function check(files: readonly string[]): Promise<ExitStatus> {
  let worst: ExitStatus = EXIT.done;
  for (const file of files) {
    const status = await checkFile(file);
    if (status > worst) worst = status;
  }
  return worst;
}

async function checkFile(file: string): Promise<ExitStatus> {
  try {
    const loaded = await loadRig(file);
    const { verdicts, problems: ofRun } = runChecks(loaded.rig);
    const problems = [...loaded.problems, ...ofRun, ...startWarnings(loaded.rig)];
    for (const problem of problems) console.log(problemLine(file, problem));
    if (problems.length === 0) console.log(printable(`${shortName(file)}: no problems`));
    for (const { passed, message } of verdicts)
      console.log(printable(`${shortName(file)}: ${passed ? 'passed' : 'FAILED'}: ${message}`));
    return hasError(problems) || verdicts.some(({ passed }) => !passed) ? EXIT.faultyRig : EXIT.done;
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    console.error(printable(`error: ${error.message}`));
    return EXIT.cannotStart;
  }
}
