import { z } from 'zod';
import { idField } from './fields';

// What the channels' schemas are built on.

export const nothing = z.object({});

export const campaign = z.object({ campaign: z.string().min(1).max(255) });

/** A move names itself and the revision that it expects, so that one sent twice is made once. */
export const move = campaign.extend({ id: idField, expect: z.int().min(0) });
