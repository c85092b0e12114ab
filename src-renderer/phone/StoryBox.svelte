<script lang="ts">
  import { asProse } from '@shared/prose';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';

  const WORDS = 'text:phone';
  const SECRET = 'phone-secret';

  const { drafts, writer } = useCampaign();
  const words = $derived(drafts.text(WORDS) ?? '');
  const secret = $derived(drafts.flag(SECRET));
  let sending = $state(false);

  /** It waits for the laptop however long that takes, and the words stay in the box until then. */
  async function add(): Promise<void> {
    const sent = words;
    if (sending || !sent.trim()) return;
    sending = true;
    if (await writer.add(asProse(sent.trim()), { secret })) {
      const now = drafts.text(WORDS) ?? '';
      if (now.startsWith(sent)) drafts.set(WORDS, now.slice(sent.length));
      if (!drafts.text(WORDS)) drafts.set(SECRET, undefined);
    }
    sending = false;
  }
</script>

<form aria-label="Add to the story" onsubmit={add}>
  <textarea
    class="field prose"
    dir="auto"
    rows="2"
    aria-label="What happens"
    placeholder={secret ? 'For you and the GM…' : 'What happens?'}
    value={words}
    oninput={({ currentTarget }) => drafts.set(WORDS, currentTarget.value)}></textarea>
  <button
    type="button"
    class="button icon"
    aria-label="Keep it secret"
    aria-pressed={secret}
    onclick={() => drafts.set(SECRET, !secret)}
  >
    <Icon name={secret ? 'lock' : 'unlock'} />
  </button>
  <button class="button primary">{sending ? 'Sending…' : 'Add'}</button>
</form>

<style>
  form {
    display: flex;
    align-items: end;
    gap: 0.35rem;
    padding: 0.5rem max(0.6rem, 50% - 18rem);
    border-top: 1px solid var(--rule);
  }
  textarea {
    max-height: min(9rem, 45cqh);
  }
  @container pages (max-width: 15rem) {
    form {
      flex-wrap: wrap;
      justify-content: end;
      padding: 0.3rem;
    }
    textarea {
      max-height: 30cqh;
    }
  }
</style>
