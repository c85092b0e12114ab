import { refuse } from '@shared/outcome';

/** Part of a JSON or YAML file, of which nothing can be assumed. */
export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null;
export const dataIn = (value: unknown): Data => (isData(value) ? value : {});
export const listIn = (value: unknown): Data[] => Object.values(dataIn(value)).filter(isData);
export const wordsIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*(\{|"|\]|\[\s*[{["]))/.test(text.slice(0, 2_000));
}

/** One value, or a list of them where there is one to a line, as in a Foundry pack. */
export function jsonIn(written: string): unknown {
  const text = written.trim();
  const read = (part: string): unknown => {
    try {
      return JSON.parse(part);
    } catch (error) {
      const [, position = part.length] = /position (\d+)/.exec(String(error)) ?? [];
      const line = text.slice(0, text.indexOf(part) + Number(position)).split('\n').length;
      const where = /position|end of/.test(String(error)) ? ` at line ${line}` : '';
      return refuse('damaged', `That is JSON, but it is cut short or has a mistake${where}.`);
    }
  };
  return /^\{.*\}\r?\n\s*\{/.test(text) ? text.split(/\s*\n\s*/).map(read) : read(text);
}
