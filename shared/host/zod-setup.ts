import { z } from 'zod';

// Zod would otherwise try `new Function`, which the content security policy forbids. Import this before any schema.
z.config({ jitless: true });
