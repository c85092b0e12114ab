import { Refused } from '@shared/outcome';
import { makeProgram } from './program';

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
