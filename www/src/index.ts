import { SpiderSolitaire } from './element/element.ts';

if (!customElements.get('spider-solitaire')) customElements.define('spider-solitaire', SpiderSolitaire);
