import './link/plain-http';
import '../ui/look';
import '../editor/written.css';
import { mount } from 'svelte';
import Door from './link/Door.svelte';
import { link } from './link/link.svelte';

link.start();
mount(Door, { target: document.body });
document.getElementById('unstarted')?.remove();
