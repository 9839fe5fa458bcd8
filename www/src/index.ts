import { SpiderSolitaire } from './element.ts';

if (!customElements.get('spider-solitaire')) customElements.define('spider-solitaire', SpiderSolitaire);
