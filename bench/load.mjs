// Runs one benchmark through Vite, since Node 20 reads neither TypeScript nor the project's aliases.
import { runnerImport } from 'vite';
import { inProject, ROOT } from '../scripts/project.mjs';

const alias = { '@shared': inProject('src-shared'), '@resources': inProject('resources') };
await runnerImport(process.argv[2] ?? '', { root: ROOT, resolve: { alias } });
