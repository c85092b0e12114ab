import type { DisplayView } from '@shared/display';
import { ONLOOKER } from '@shared/seats';
import type { TableView } from '@shared/table';
import { seatingView } from '../../engine/campaign/seating-view';
import type { Seat } from '../../engine/campaign/seats';
import { stageOf } from '../../engine/campaign/stage';
import { tableView } from '../../engine/campaign/view';
import { Exhibits } from '../exhibits';
import type { History } from '../history';
import type { CampaignHost } from '../host';
import { resultsIn } from './results';
import { rosterIn } from './roster';
import { turnAt } from './turn';

export function displayView(host: CampaignHost, sitter: Seat): DisplayView {
  const { history } = host;
  const { game, timeline, name, journal } = history;
  const { state } = timeline;
  const onlooker = history.seat(ONLOOKER);
  const { gm, seats, faceDown } = seatingView(game, state, onlooker);
  const { session, scene, text: title } = journal.lastScene;
  const { now, blank } = stageOf(state);
  const exhibits = new Exhibits(history);
  const exhibit = exhibits.exhibit(now);
  return {
    campaign: host.id,
    name,
    scene: `Session ${session} · Scene ${scene}${title ? `: ${title}` : ''}`,
    table: tableIn(history, onlooker),
    art: state.art,
    turn: turnAt(host, sitter),
    gm: gm && `${seats.find(({ id }) => id === gm.seat)?.label} is GM ${gm.why}`.trim(),
    circumstances: game.circumstances(state.game),
    faceDown: faceDown.map(({ about }) => about),
    ...resultsIn(history, exhibit),
    ...rosterIn(history, onlooker),
    exhibit,
    map: exhibit?.map ? exhibits.sight.map(exhibit.map) : null,
    blank,
  };
}

function tableIn({ game, timeline }: History, onlooker: Seat): TableView {
  const table = tableView(game, timeline.state, onlooker);
  const { centre } = table;
  if (centre.kind !== 'face-off' || !centre.verdict || !game.outcomeFor) return table;
  const [actor, { label }] = centre.sides;
  const opposed = game.cast(timeline.state.game).some(({ name }) => name === label);
  const text = game.outcomeFor(centre.verdict.text, actor.label, opposed ? label : undefined);
  return { ...table, centre: { ...centre, verdict: { ...centre.verdict, text } } };
}
