<script lang="ts">
  import { version } from '../../package.json';
  import { safekeeping } from '../safekeeping/safekeeping.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Wheelhouse {version}" width={34} {onclose}>
  <div class="stack prose">
    <p><b>Fortunes Wheel</b> is by Peter Hollinghurst.</p>
    <p><b>Wheel of Exalted Fate</b> is built on <i>Wheel of Fate</i>, by Rob and Deborah Donoghue.</p>
    <p>
      The cards were drawn by <b>Pamela Colman Smith</b> in 1909. Whether they are in the public domain varies by
      country.
    </p>
    <p>The type is Cinzel, EB Garamond and Inter, under the SIL Open Font Licence.</p>
    <p class="hint">
      Wheelhouse is unofficial, and contains no text from either rulebook. Its own code is under the MIT
      Licence. The licences of its fonts and libraries come with it, in THIRD-PARTY-NOTICES.txt.
    </p>
  </div>
  <div class="row diagnostics">
    <p class="hint">Reporting a fault? Diagnostics list versions and errors, and nothing that you wrote.</p>
    <button class="button" onclick={() => safekeeping.copyDiagnostics()}>Copy diagnostics</button>
  </div>
</Dialog>

<style>
  .diagnostics {
    margin-top: 1rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--rule);
  }
  .diagnostics p {
    flex: 1 1 14rem;
  }
</style>
