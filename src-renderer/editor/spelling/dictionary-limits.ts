export const DICTIONARY_LIMITS = { fileMegabytes: 10, archiveMegabytes: 100, atOnce: 8 } as const;
