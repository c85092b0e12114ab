import { config } from 'zod';

// Zod would otherwise probe for eval, which the content security policy reports as a violation.
config({ jitless: true });
