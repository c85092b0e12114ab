<script lang="ts">
  import { GAMES } from '@shared/games';
  import { preferences, setPreference, TEXT_SCALES } from '../local/preferences.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Setting from './Setting.svelte';
  import WritingSettings from './WritingSettings.svelte';

  const { campaign, onclose }: { campaign: OpenCampaign | null; onclose: () => void } = $props();

  async function setOption(option: string, select: HTMLSelectElement): Promise<void> {
    const find = (): OpenCampaign['view']['options'][number] | undefined =>
      campaign?.view.options.find(({ id }) => id === option);
    const value = find()?.choices[select.selectedIndex]?.value;
    if (value !== undefined)
      await campaign?.send({ type: 'set-option', option, value }, { repeatable: true });
    // A refusal must not leave the control showing what was refused.
    select.value = String(find()?.value);
  }
</script>

<Dialog title="Settings" width={42} {onclose}>
  <h3 class="heading">On this computer</h3>
  <Setting label="Theme">
    <Segmented
      label="Theme"
      choices={[
        { value: 'dark', label: 'Dark' },
        { value: 'light', label: 'Light' },
        { value: 'system', label: 'As the system' },
      ] as const}
      bind:value={() => preferences.theme, (theme) => setPreference('theme', theme)}
    />
  </Setting>
  <Setting label="Text size">
    <select
      class="field"
      aria-label="Text size"
      bind:value={() => preferences.textScale, (scale) => setPreference('textScale', scale)}
    >
      {#each TEXT_SCALES as scale (scale)}<option value={scale}>{scale}%</option>{/each}
    </select>
  </Setting>
  <Setting label="Animation speed" help="Any key or click finishes an animation at once.">
    <Segmented
      label="Animation speed"
      choices={[
        { value: 0.6, label: 'Slow' },
        { value: 1, label: 'Normal' },
        { value: 2, label: 'Quick' },
      ]}
      bind:value={() => preferences.speed, (speed) => setPreference('speed', speed)}
    />
  </Setting>
  <Setting
    label="Reduce motion"
    help="Cards and dice simply appear. Your system’s own setting does this too."
  >
    <input
      type="checkbox"
      aria-label="Reduce motion"
      bind:checked={() => preferences.reduceMotion, (reduce) => setPreference('reduceMotion', reduce)}
    />
  </Setting>
  <Setting
    label="Sound"
    help={preferences.volume === 0 ? 'Silent' : `${Math.round(preferences.volume * 100)}%`}
  >
    <input
      type="range"
      aria-label="Sound"
      min="0"
      max="1"
      step="0.1"
      bind:value={() => preferences.volume, (volume) => setPreference('volume', volume)}
    />
  </Setting>

  <WritingSettings />

  {#if campaign && campaign.view.options.length > 0}
    <h3 class="heading rules">{GAMES[campaign.view.gameId].name}, in this campaign</h3>
    <p class="hint later">A change affects later play only, and the journal notes it.</p>
    {#each campaign.view.options as option (option.id)}
      <Setting label={option.label} help={option.help}>
        <select
          class="field"
          aria-label={option.label}
          value={String(option.value)}
          onchange={(event) => setOption(option.id, event.currentTarget)}
        >
          {#each option.choices as choice (choice.value)}
            <option value={String(choice.value)}>
              {choice.label}{choice.houseRule ? ' (house rule)' : ''}
            </option>
          {/each}
        </select>
      </Setting>
    {/each}
  {/if}
</Dialog>

<style>
  .rules {
    margin: 1.25rem 0 0.1rem;
  }
  .later {
    margin-bottom: 0.5rem;
  }
  select {
    width: 14.5rem;
  }
  [type='range'] {
    width: 14.5rem;
  }
  [type='checkbox'] {
    width: 1.2rem;
    height: 1.2rem;
  }
</style>
