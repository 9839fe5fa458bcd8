/** `./x package`: the npm tarball, a zip of the site and the WordPress plugin, from dist/. */

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { pluginFiles } from './wordpress.ts';

const OUT = resolve('packages');
const { scripts: _scripts, devDependencies: _tools, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);

// Packed from a copy with no scripts, so that neither packing nor installing it builds anything.
const staging = mkdtempSync(join(tmpdir(), 'spider-package-'));
for (const path of [...manifest.files, 'README.md', 'CHANGELOG.md', 'LICENSE'])
  cpSync(path, join(staging, path), { recursive: true });
writeFileSync(join(staging, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
execFileSync('npm', ['pack', '--silent', '--pack-destination', OUT], { cwd: staging });
rmSync(staging, { recursive: true });

const site: Record<string, Uint8Array> = { LICENSE: readFileSync('LICENSE') };
for (const path of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (statSync(join('dist', path)).isFile()) site[path] = readFileSync(join('dist', path));
}
const stem = join(OUT, `${manifest.name}-${manifest.version}`);
writeFileSync(`${stem}-site.zip`, zipSync(site));
writeFileSync(`${stem}-wordpress.zip`, zipSync(await pluginFiles(site, manifest.version)));
for (const name of readdirSync(OUT)) console.log(`packages/${name}`);
