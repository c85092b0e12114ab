import type { Part } from '@shared/adventure/model';
import type { AdventureView, KnownAdventure, KnownPart, ShelvedView } from '@shared/adventure/views';
import { isLoss } from '@shared/subjects';
import { folded } from '@shared/words';
import type { Game } from '../game';
import { isShrouded } from '../maps/sight';
import { leads, type Seat } from '../seats';
import type { CampaignState } from '../state';
import { survivorOf } from '../world/state';
import { mayPrepare, runsAdventure } from './access';
import { UNNAMED_MAP } from './props';
import { onOffer } from './revealing';
import { BACKSTORY, partIn, partsIn, type Prepared } from './state';
import { readStatBlock } from './stat-blocks';

export function adventureView(campaign: CampaignState, seat: Seat): AdventureView | null {
  const prepared = campaign.adventure;
  if (!prepared) return null;
  const { text, textVersion, version, progress } = prepared;
  const leading = leads(campaign, seat);
  const here = partsIn(prepared, [...new Set([progress.location, ...progress.open, ...progress.latest])]);
  return {
    title: text.title,
    version,
    stage: stageOf(prepared),
    location: partIn(prepared, progress.location)?.name ?? null,
    leads: leading,
    choices: leading ? (onOffer(prepared)?.choices.map(({ label }) => label) ?? []) : [],
    gm: runsAdventure(campaign, seat)
      ? { text: textVersion, reached: progress.reached, here: here.map(({ id }) => id) }
      : null,
  };
}

export function shelfView(campaign: CampaignState, seat: Seat): ShelvedView[] {
  if (!mayPrepare(campaign, seat)) return [];
  return (campaign.shelved ?? []).map((each) => ({
    id: each.id,
    title: each.text.title,
    version: each.version,
    stage: stageOf(each),
  }));
}

function stageOf({ progress }: Prepared): AdventureView['stage'] {
  return progress.ending ?? (progress.scene > 0 ? 'playing' : 'ready');
}

/** The same for every seat. */
export function knownOf(game: Game, campaign: CampaignState): KnownAdventure | null {
  const prepared = campaign.adventure;
  if (!prepared) return null;
  const { text, progress } = prepared;
  const backstory: KnownPart[] =
    text.backstory && progress.scene > 0
      ? [{ kind: 'backstory', name: text.title, role: '', text: text.backstory }]
      : [];
  const latest = partsIn(prepared, progress.latest);
  const waiting = onOffer(prepared)?.from;
  const reached = (part: Part): KnownPart =>
    known(isShrouded(campaign, progress.subjects[part.id]) ? { ...part, name: UNNAMED_MAP } : part);
  const tipped = waiting && waiting.kind !== 'location' ? new Set([...latest, waiting]) : latest;
  return {
    author: text.author,
    blurb: text.blurb,
    goal: progress.scene > 0 ? text.goal : '',
    heroes: heroesIn(prepared).map((hero) => {
      const packed = readStatBlock(game.statBlocks.character, hero).made;
      const summary = packed ? (game.characterFile.describe(packed).lines[0] ?? '') : '';
      const lost = lossOf(game, campaign, hero);
      const taken = isTaken(game, campaign, hero) || !!inParty(game, campaign, hero);
      return { ...known(hero), summary, taken, ...(lost && { lost }) };
    }),
    reached: [...reachedIn(prepared).map(reached), ...backstory],
    latest: [...(progress.latest.includes(BACKSTORY) ? backstory : []), ...latest.map(reached)],
    step: progress.step,
    tips: [...tipped].map(({ tip }) => tip).filter(Boolean),
  };
}

/** A map's picture is seen only through its fog. */
function known({ kind, name, role, text, picture }: Part): KnownPart {
  return { kind, name, role, text, ...(picture && kind !== 'map' && { picture }) };
}

export function heroesIn({ text }: Prepared): Part[] {
  return text.parts.filter(({ kind }) => kind === 'hero');
}

export function reachedIn(prepared: Prepared): Part[] {
  return partsIn(prepared, prepared.progress.reached).filter(({ kind }) => kind !== 'hero');
}

/** One who has left the cast can be taken again. */
export function isTaken(game: Game, campaign: CampaignState, hero: Part): boolean {
  const subject = survivorOf(campaign.world, campaign.adventure?.progress.subjects[hero.id] ?? '');
  return game.cast(campaign.game).some(({ id }) => id === subject);
}

/** Whoever has carried this hero's name over from an earlier adventure. */
function inParty(game: Game, campaign: CampaignState, { name }: Part): string | undefined {
  return game.cast(campaign.game).findLast((each) => each.player && folded(each.name) === folded(name))?.id;
}

export function lossOf(game: Game, campaign: CampaignState, hero: Part): 'retired' | 'dead' | null {
  const absence = campaign.world.profiles[inParty(game, campaign, hero) ?? '']?.absence;
  return isLoss(absence) ? absence : null;
}
