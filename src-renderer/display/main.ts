import '../ui/look';
import { mount } from 'svelte';
import type { DisplayBridge } from '@shared/display';
import Display from './Display.svelte';

declare global {
  interface Window {
    wheelhouseDisplay: DisplayBridge;
  }
}

// Sized by the screen, because it is read from across a room.
document.documentElement.style.fontSize = 'clamp(16px, min(2.5vh, 1.45vw), 64px)';
mount(Display, { target: document.body });
