import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { bundleForNode } from '../../scripts/build/node-bundle.mjs';
import { ROOT } from '../../scripts/project.mjs';
import { OUR_CACHE, RELEASE_CACHE, RELEASED_ROOT } from '../released.mjs';

/** A built checkout, and where the benchmarks keep what they have made with it. */
export interface Build {
  root: string;
  cache: string;
}

export const OURS: Build = { root: ROOT, cache: OUR_CACHE };
export const RELEASED: Build = { root: RELEASED_ROOT, cache: RELEASE_CACHE };

/** Bundles one of a build's own source files with its own tools, and gives the file for Node to run. */
export async function bundle({ root, cache }: Build, entry: string): Promise<string> {
  const script = pathToFileURL(join(root, 'scripts', 'build', 'node-bundle.mjs')).href;
  const tools = (await import(/* @vite-ignore */ script)) as { bundleForNode: typeof bundleForNode };
  return tools.bundleForNode(entry, join(cache, 'bundles'));
}
