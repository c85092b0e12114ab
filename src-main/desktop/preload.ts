import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Signal } from '@shared/channels';

let ready: Promise<unknown> | undefined;

const bridge: Bridge = {
  // Main listens only on the channels in its map, so any other name goes nowhere.
  invoke: (channel, request) =>
    (ready ??= ipcRenderer.invoke('ready')).then(() => ipcRenderer.invoke(channel, request)),
  onSignal(listener): () => void {
    const relay = (_: unknown, signal: Signal): void => listener(signal);
    ipcRenderer.on('signal', relay);
    return () => ipcRenderer.off('signal', relay);
  },
};

contextBridge.exposeInMainWorld('wheelhouse', bridge);
