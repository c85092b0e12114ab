/** A failure whose message tells the user all there is to know, so it is shown without a stack. */
export class SetupError extends Error {}

/**
 * Progress goes to standard error, because standard output belongs to the command line's result.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`[wheelhouse] ${message}\n`);
}

/**
 * As `engines` in package.json, of which npm only warns.
 * @param {string} version
 */
export function refuseOtherNodes(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetupError(
    `This is Node ${version}. Wheelhouse needs Node 22.12 or later, or Node 20 from 20.19 on.`,
  );
}

/**
 * Runs a script's body and turns its result or failure into the exit code.
 * @param {() => Promise<number | void>} body
 */
export async function runScript(body) {
  try {
    refuseOtherNodes(process.versions.node);
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
