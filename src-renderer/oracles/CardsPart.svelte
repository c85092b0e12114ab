<script lang="ts">
  import DeckPage from '../deck/DeckPage.svelte';
  import Consulting from './Consulting.svelte';
  import RecurringCards from './RecurringCards.svelte';
</script>

<div class="centred stack">
  <Consulting />
  <RecurringCards />
  <DeckPage />
</div>

<style>
  div {
    gap: 1.5rem;
  }
</style>
