/** `./x translated`: records that the translations follow the English as it now is. */

import { ENGLISH } from './languages.ts';
import { changedSinceTranslated, noteTranslated } from './translated-from.ts';

console.log(`Recorded as translated: ${changedSinceTranslated(ENGLISH).join(', ') || 'nothing new'}`);
noteTranslated(ENGLISH);
