import type { Topic } from '@shared/notebook';
import type { Play } from '../play';
import { knows } from '../seats';
import { emit } from './profiles';
import { momentOf } from './presence';

// A topic lies in the notebook, or among the secret ones if it has a keeper.

export function topicIn({ campaign, seat }: Play, id: string): (Topic & { keeper?: string }) | undefined {
  return (
    campaign.notebook.topics.find((each) => each.id === id) ??
    campaign.world.secretTopics.find((each) => each.id === id && knows(seat, each.keeper))
  );
}

export function addTopicRecord(play: Play, topic: Topic, keeper?: string): void {
  if (!keeper) return play.emitForCampaign({ type: 'notebook', event: { type: 'topic-added', topic } });
  emit(play, { type: 'secret-topic-set', topic: { ...topic, keeper } });
  if (!play.campaign.world.profiles[topic.id]?.began)
    emit(play, { type: 'profiles-changed', changes: { [topic.id]: { began: momentOf(play.campaign) } } });
}

export function changeTopicRecord(play: Play, id: string, change: Partial<Omit<Topic, 'id'>>): void {
  const secret = play.campaign.world.secretTopics.find((each) => each.id === id);
  if (!secret)
    return play.emitForCampaign({ type: 'notebook', event: { type: 'topic-changed', topic: id, change } });
  emit(play, { type: 'secret-topic-set', topic: { ...secret, ...change } });
  if (!change.status) return;
  const ended = change.status === 'open' ? null : momentOf(play.campaign);
  emit(play, { type: 'profiles-changed', changes: { [id]: { ended } } });
}

export function removeTopicRecord(play: Play, topic: string): void {
  if (play.campaign.world.secretTopics.some(({ id }) => id === topic))
    emit(play, { type: 'secret-topic-removed', topic });
  else play.emitForCampaign({ type: 'notebook', event: { type: 'topic-removed', topic } });
}
