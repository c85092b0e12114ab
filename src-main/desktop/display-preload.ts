import { contextBridge, ipcRenderer } from 'electron';
import type { DisplayBridge } from '@shared/display';

type Listener = Parameters<DisplayBridge['onShow']>[0];

// The first message can come before the page is listening.
let latest: Parameters<Listener>[0] | undefined;
let listening: Listener | undefined;

ipcRenderer.on('show', (_event, showing: Parameters<Listener>[0]) => {
  latest = { ...latest, ...showing };
  listening?.(showing);
});

const bridge: DisplayBridge = {
  onShow(listener): void {
    listening = listener;
    if (latest) listener(latest);
  },
};

contextBridge.exposeInMainWorld('wheelhouseDisplay', bridge);
