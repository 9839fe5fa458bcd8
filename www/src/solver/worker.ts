import { serve } from './service.ts';

const service = serve((reply) => postMessage(reply));
addEventListener('message', (event) => service.handle(event.data));
