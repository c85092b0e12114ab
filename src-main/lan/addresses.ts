import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const LOCAL = new BlockList();
for (const range of ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', '127.0.0.0/8']) {
  const [network = '', prefix] = range.split('/');
  LOCAL.addSubnet(network, Number(prefix));
}

const VIRTUAL = /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtualbox|wsl|tun|tap|vpn|^wg|^zt|zerotier/i;
const WIRELESS = /^wl|wi-?fi|wlan|^en0$|^ap\d|^bridge1\d\d$|\*/i;

/** Whether the internet cannot reach it. */
export function isLocal(address: string | undefined): boolean {
  return address !== undefined && LOCAL.check(address);
}

/** The laptop's addresses on local networks, the likeliest to be the table's first. */
export function localAddresses(
  interfaces: NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>,
): { network: string; host: string }[] {
  const doubt = ({ network, host }: { network: string; host: string }): number =>
    VIRTUAL.test(network) ? 3 : host.startsWith('169.254.') ? 2 : WIRELESS.test(network) ? 0 : 1;
  return Object.entries(interfaces)
    .flatMap(([network, all = []]) =>
      all.flatMap(({ address, internal }) =>
        !internal && isLocal(address) ? { network, host: address } : [],
      ),
    )
    .sort((a, b) => doubt(a) - doubt(b));
}
