// Events and records have types and no schema, so their kinds are read from the source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { GameId } from '@shared/games';

const MAIN = join(import.meta.dirname, '..', '..');
const GAME_EVENTS: Record<GameId, string> = {
  'fortunes-wheel': 'FortunesEvent',
  'exalted-fate': 'ExaltedEvent',
};

function declarationsIn(folders: string[]) {
  const paths = folders.flatMap((folder) =>
    readdirSync(join(MAIN, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /^[^.]*\.ts$/.test(name))
      .map((name) => join(MAIN, folder, name)),
  );
  const statements = paths.flatMap(
    (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest).statements,
  );
  return statements.filter((each) => ts.isTypeAliasDeclaration(each) || ts.isInterfaceDeclaration(each));
}

export function everyRecord(game: GameId): string[] {
  const declared = declarationsIn(['engine/campaign', 'engine/chance', `engine/${game}`, 'saves']);
  const named = (name: string, tag: string): string[] =>
    declared.filter((each) => each.name.text === name).flatMap((each) => kinds(each, tag));
  const kinds = (node, tag: string): string[] => {
    if (ts.isLiteralTypeNode(node)) return [node.literal.text];
    if (ts.isTypeReferenceNode(node)) return named(node.typeName.text, tag);
    if (node.types) return node.types.flatMap((each) => kinds(each, tag));
    if (!node.members) return node.type ? kinds(node.type, tag) : [];
    const field = (name: string) => node.members.find((member) => member.name?.text === name)?.type;
    return (field(tag) ? kinds(field(tag), tag) : []).flatMap((kind) => {
      if (!field('event')) return kind;
      const inner = kind === 'game' ? named(GAME_EVENTS[game], tag) : kinds(field('event'), tag);
      return inner.map((each) => `${kind}:${each}`);
    });
  };
  const operations = named('Operation', 'op').map((op) => `revision:${op}`);
  return [...named('Change', 'kind'), ...operations, ...named('CampaignEvent', 'type')];
}
