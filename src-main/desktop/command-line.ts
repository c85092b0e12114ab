import { app } from 'electron';

/**
 * A package has no Node beside it, so its executable is the command line too. This must end before the app is
 * ready, because getting ready needs a display.
 */
export async function obeyCommandLine(words: string[]): Promise<void> {
  const { runProgram } = await import('../cli/program');
  const status = await runProgram(words).catch((error: unknown) => {
    console.error(error);
    return 1;
  });
  // What is written to a pipe may still be on its way.
  for (const stream of [process.stdout, process.stderr]) await new Promise((sent) => stream.write('', sent));
  app.exit(status);
}
