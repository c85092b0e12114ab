// Gathered so that they can be loaded together when first used, and not at launch.
export { openAdventureFile } from './open-file';
export * from './character-file';
export { readAdventure } from './read-adventure';
export { starterFor } from './starters';
export { flawsInSize, writeAdventure } from './write-adventure';
