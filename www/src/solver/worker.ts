import type { Reply, Request } from './protocol.ts';
import { serve } from './service.ts';

const service = serve((reply: Reply): void => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>): void => service.handle(event.data));
