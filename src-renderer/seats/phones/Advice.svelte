<script lang="ts">
  import { SYSTEM } from '../../ui/keys';

  const { several }: { several: boolean } = $props();
</script>

<details>
  <summary>A phone cannot connect?</summary>
  <ol>
    <li>Put the phone on the same Wi-Fi as this laptop. Turn off any VPN, on both.</li>
    {#if several}<li>This laptop is on several networks. Choose another above, and scan again.</li>{/if}
    <li>
      {#if SYSTEM === 'windows'}
        When Windows asks about its firewall, choose Allow. If that was refused, open “Allow an app through
        Windows Firewall”, and tick Wheelhouse (or Electron) for both private and public networks.
      {:else if SYSTEM === 'mac'}
        When macOS asks about incoming connections or the local network, choose Allow. Both can be changed in
        System Settings.
      {:else}
        If this laptop has a firewall, let in the port after the colon in the address.
      {/if}
    </li>
    <li>
      Guest, hotel and café Wi-Fi often keep devices apart. Turn on this laptop’s hotspot, or a phone’s, and
      put everything on that. It needs no internet: if a phone offers to leave for that reason, stay, and turn
      its mobile data off.
    </li>
    <li>Type the address with its <b>http://</b>. If the browser warns that it is not secure, go on.</li>
  </ol>
  <p>Meanwhile the laptop can play any seat.</p>
</details>

<style>
  summary {
    color: var(--accent);
    cursor: pointer;
  }
  ol {
    display: grid;
    gap: 0.35rem;
    margin: 0.5rem 0;
    padding-inline-start: 1.3rem;
    list-style: decimal;
  }
</style>
