// Gathered so that they can be loaded together when first used, and not at launch.
export { TOO_LARGE } from './adventure-text';
export * from './character-file';
export { readAdventure } from './read-adventure';
export { starterFor } from './starters';
export { flawsInSize, writeAdventure } from './write-adventure';
