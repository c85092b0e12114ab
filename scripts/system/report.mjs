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
 * Runs a script's body and turns its result or failure into the exit code.
 * @param {() => Promise<number | void>} body
 */
export async function runScript(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
