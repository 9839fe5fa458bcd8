import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';

/** Runs `command` after scripts/setup.sh, where `programs` are the only tools. */
function afterSetup(folder, programs, command) {
  mkdirSync(join(folder, 'bin'), { recursive: true });
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const script = `set -euo pipefail; source scripts/setup.sh; has() { [ -x "${folder}/bin/$1" ]; }; ${command}`;
  const env = { ...process.env, PATH: `${folder}/bin:${process.env.PATH}`, SPIDER_CACHE: folder };
  return execFileSync('bash', ['-c', script], { env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

test('Trunk runs whatever NO_COLOR is', () => {
  for (const NO_COLOR of ['1', '']) {
    const script = 'source scripts/setup.sh; need_rust; need_trunk; trunk --skip-version-check config show';
    const env = { ...process.env, NO_COLOR };
    expect(execFileSync('bash', ['-c', script], { env, encoding: 'utf8' })).toContain('trunk.html');
  }
});

test('an old wasm-opt gives way to Trunk’s download, or to conda-forge’s', ({ scratch }) => {
  const version = (number) => ({ 'wasm-opt': `echo "wasm-opt version ${number} (version_${number})"` });
  const choice = 'need_wasm_opt; echo "$TRUNK_NETWORK"; printenv TRUNK_TOOLS_WASM_OPT || command -v wasm-opt';
  expect(afterSetup(scratch, version(130), choice)).toBe(`--offline\n${scratch}/bin/wasm-opt`);
  expect(afterSetup(scratch, version(108), choice)).toMatch(/^version_\d+$/);
  const micromamba = 'mkdir -p "$5/bin" && cp "$0" "$5/bin/wasm-opt"';
  expect(afterSetup(scratch, { micromamba }, choice)).toBe(`--offline\n${scratch}/binaryen/bin/wasm-opt`);
});

test('Trunk is built without the code that GCC 16 rejects, and is then on PATH', ({ scratch }) => {
  const cargo = 'mkdir -p "$5/bin" && cp "$0" "$5/bin/trunk" && echo "$CFLAGS"';
  const output = afterSetup(scratch, { cargo }, 'need_trunk; command -v trunk');
  expect(output).toMatch(/NOT_SUPPORT_AVX512VNNI .*NOT_SUPPORT_VPCLMULQDQ/);
  expect(output).toContain(`${scratch}/trunk-`);
});
