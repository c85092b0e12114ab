import type { OptionValue, RuleOption } from '@shared/games';
import { refuse } from '@shared/outcome';
import { consequence, say, strong } from './lines';
import type { Play } from './play';
import type { CampaignState } from './state';

export function optionValue(campaign: Pick<CampaignState, 'options'>, option: RuleOption): OptionValue {
  return campaign.options[option.id] ?? option.standard;
}

export function setOption(play: Play, options: RuleOption[], id: string, value: OptionValue): void {
  const option = options.find((each) => each.id === id);
  const choice = option?.choices.find((each) => each.value === value);
  if (!option || !choice) refuse('no-such-option', 'This game has no such setting.');
  if (optionValue(play.campaign, option) === value) refuse('unchanged', 'That is already the setting.');
  play.emitForCampaign({ type: 'option-set', option: id, value });
  play.record({
    kind: 'change',
    title: say`A rule changes`,
    lines: [consequence`${option.label}: ${strong(choice.label)}`],
  });
}
