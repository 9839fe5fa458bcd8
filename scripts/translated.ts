/** `./x translated`: records that the translations follow the English as it now is. */

import { catalogue } from './languages.ts';
import { changedSinceTranslated, noteTranslated } from './translated-from.ts';

const english = catalogue('en');
console.log(`Recorded as translated: ${changedSinceTranslated(english).join(', ') || 'nothing new'}`);
noteTranslated(english);
