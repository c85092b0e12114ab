import { z } from 'zod';
import { campaign } from './requests';

export const RECAP_PARTS = {
  scenes: 'What happened',
  people: 'Who mattered',
  won: 'What was won',
  open: 'What is still open',
  hurt: 'Who is hurt',
} as const;

export interface RecapPart {
  id: keyof typeof RECAP_PARTS;
  /** The note that holds the player's own wording. While it is empty, `made` stands. */
  key: string;
  /** From the journal. Each line is one thing. */
  made: string;
  /** The player's wording if there is one, and otherwise `made`. */
  text: string;
}

/** "Previously": a session as everyone at the table knows it, whichever seat asks. */
export interface Recap {
  campaign: string;
  session: number;
  sessionName: string;
  /** Play has not yet gone on to a later session. */
  current: boolean;
  /** The last two in which anything happened. What is open and who is hurt are today's, so no older one is told. */
  sessions: number[];
  parts: RecapPart[];
}

/** With no session, the last in which anything happened. */
export const recapRequest = campaign.extend({ session: z.int().min(1).optional() });

/** "Session 2: The chapel at low water" */
export function recapHeading({ session, sessionName, current }: Recap): string {
  return `Session ${session}${current ? ' so far' : ''}${sessionName && `: ${sessionName}`}`;
}

/** A line that opens with a few words and a colon has those as its `lead`. */
export function recapLines(text: string): { lead: string; rest: string }[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      const lead = /^[^:“"]{1,80}:(?= )/.exec(line)?.[0] ?? '';
      return { lead, rest: line.slice(lead.length) };
    });
}
