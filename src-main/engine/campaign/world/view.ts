import { current, isDraft } from 'mutative';
import type { CastMember, Topic } from '@shared/notebook';
import { subjectsIn, type Moment, type Subject, type Tie, type WorldView } from '@shared/subjects';
import type { Game } from '../game';
import { holdsSheet, knows, type Seat } from '../seats';
import type { CampaignState } from '../state';
import { presenceOf } from './presence';
import { outwardly } from './private-sheets';
import { survivorOf, type World } from './state';

const FIRST_SCENE: Moment = { session: 1, scene: 1 };
const NO_PROGRESS = { status: 'open', segments: 0, filled: 0, returns: 0 } as const;

/** What a subject rests on, and whose secret it is. */
export type Basis = { id: string; keeper?: string } & (
  { member: CastMember; topic?: undefined } | { topic: Topic; member?: undefined }
);

/** Every subject there is, secrets included. `campaign` may be as it is from behind a screen, or a draft. */
export function basesOf(game: Game, draft: CampaignState, seat: Seat | null = null): Basis[] {
  const campaign = isDraft(draft) ? current(draft) : draft;
  const screened = campaign.open && seat ? seat.id : undefined;
  const open = screened && new Set(game.cast(campaign.open).map(({ id }) => id));
  return [
    ...game.cast(campaign.game).map((member) => {
      return { id: member.id, member, keeper: open && !open.has(member.id) ? screened : undefined };
    }),
    ...campaign.notebook.topics.map((topic) => ({ id: topic.id, topic })),
    ...Object.entries(campaign.screens).flatMap(([keeper, screen]) =>
      keeper === screened ? [] : game.cast(screen.game).map((member) => ({ id: member.id, member, keeper })),
    ),
    ...campaign.world.secretTopics.map(({ keeper, ...topic }) => ({ id: topic.id, topic, keeper })),
  ];
}

/** With no seat, those that everyone knows. */
export function subjectsFor(game: Game, campaign: CampaignState, seat: Seat | null): Subject[] {
  return subjectsIn(worldView(game, campaign, seat));
}

/** The last view of each world for each seat. Most moves change nothing in it, and a thousand take time to build. */
const built = new WeakMap<World, Map<string, { from: unknown[]; view: WorldView }>>();

export function worldView(game: Game, draft: CampaignState, seat: Seat | null): WorldView {
  const campaign = isDraft(draft) ? current(draft) : draft;
  const { world, notebook, screens, session, scene } = campaign;
  const from = [
    campaign.game,
    notebook.topics,
    screens,
    session,
    scene,
    seat?.knowsSecrets,
    seat?.others.join(),
    String(seat?.plays),
  ];
  const views = built.get(world) ?? new Map<string, { from: unknown[]; view: WorldView }>();
  const last = views.get(seat?.id ?? '');
  if (last?.from.every((part, index) => part === from[index])) return last.view;
  const view = build(game, campaign, seat);
  if (Object.isFrozen(world)) built.set(world, views.set(seat?.id ?? '', { from, view }));
  return view;
}

function build(game: Game, campaign: CampaignState, seat: Seat | null): WorldView {
  const { world } = campaign;
  const isKnown = (keeper?: string | null): boolean => isKnownTo(seat, keeper);
  const known = basesOf(game, campaign, seat).filter(({ keeper }) => isKnown(keeper));
  const subjects = new Map(known.map((basis) => [basis.id, subjectOf(game, campaign, basis, seat)]));
  for (const [id, { name, keeper }] of Object.entries(world.mergers)) {
    const survivor = subjects.get(survivorOf(world, id, isKnown));
    if (!survivor) continue;
    // An open merger has already added its names to the aliases, from which the player may take them again.
    const secret = survivorOf(world, id) !== survivor.id;
    survivor.merged.push({ id, name, secret });
    if (keeper)
      survivor.aliases = [...new Set([...survivor.aliases, name, ...(world.profiles[id]?.aliases ?? [])])];
  }
  const ties = world.ties.flatMap(({ id, label, keeper, began, ended, ...ends }): Tie[] => {
    const from = subjects.get(survivorOf(world, ends.from, isKnown));
    const to = subjects.get(survivorOf(world, ends.to, isKnown));
    if (!isKnown(keeper) || !from || !to || from === to) return [];
    return [
      { id, from: from.id, to: to.id, label, secret: !!keeper || from.secret || to.secret, began, ended },
    ];
  });
  const all = [...subjects.values()];
  return {
    cast: all.filter(({ secret, sheet }) => !secret && sheet),
    topics: all.filter(({ secret, sheet }) => !secret && !sheet),
    secrets: all.filter(({ secret }) => secret),
    ties,
  };
}

function isKnownTo(seat: Seat | null, keeper?: string | null): boolean {
  return !keeper || (!!seat && knows(seat, keeper));
}

function subjectOf(game: Game, campaign: CampaignState, basis: Basis, seat: Seat | null): Subject {
  const { id, member, topic, keeper } = basis;
  const profile = campaign.world.profiles[id] ?? {};
  const { status, segments, filled, returns } = topic ?? NO_PROGRESS;
  const mayRead = isKnownTo(seat, profile.sheetKeeper);
  const seen = member && !mayRead ? outwardly(game, member) : member;
  return {
    id,
    kind: topic ? topic.kind : (member.kind ?? profile.kind ?? 'person'),
    name: (topic ?? member).name,
    aliases: profile.aliases ?? [],
    about: profile.about || seen?.about || '',
    card: profile.card ?? null,
    picture: (member ? member.picture : profile.picture) ?? null,
    presence: presenceOf(campaign, id, member?.player ?? false),
    lastSeen: profile.seen ?? null,
    began: profile.began ?? FIRST_SCENE,
    ended: profile.ended ?? null,
    secret: keeper !== undefined,
    sheet: !!member,
    privateSheet: !!member && !!profile.sheetKeeper,
    withheld: !!member && !mayRead,
    theirs: !!member && !!seat && !holdsSheet(seat, basis),
    player: member?.player ?? false,
    hurt: seen?.hurt ?? '',
    merged: [],
    status,
    segments,
    filled,
    returns,
  };
}
