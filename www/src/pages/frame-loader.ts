/** A classic script, since a sandboxed frame can load modules only from hosts that send CORS headers. */

import { frameInline, frameModule } from '#release';

const script = document.createElement('script');
const isSandboxed = origin === 'null';
if (!isSandboxed) script.type = 'module';
script.src = isSandboxed ? frameInline : frameModule;
script.onerror = (): void => document.querySelector('p')?.removeAttribute('hidden');
document.querySelector('button')?.addEventListener('click', () => location.reload());
document.head.append(script);
