import type { GameId } from '@shared/games';
import { createCampaign, withHost } from '../host';
import { SeatSession } from '../session';
import { exaltedFateSample } from './exalted-fate';
import { fortunesWheelSample } from './fortunes-wheel';
import { Story, type Sample } from './story';

const SAMPLES: Record<GameId, Sample<unknown, unknown>> = {
  'fortunes-wheel': fortunesWheelSample,
  'exalted-fate': exaltedFateSample,
};

export function writeSample(game: GameId, folder: string): void {
  const sample = SAMPLES[game];
  createCampaign(folder, { name: sample.name, game, style: sample.style });
  withHost(folder, (host) => sample.tell(new Story(new SeatSession(host))));
}
