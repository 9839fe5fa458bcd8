/** A new WordPress in a temporary folder: PHP's server on loopback, and MariaDB on a socket of its own. */

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serve } from '../../scripts/server.ts';

export const ADMIN = { name: 'admin', password: 'spider' };

const configuration = (folder, origin) => `<?php
  const DB_NAME = 'site', DB_USER = 'root', DB_PASSWORD = '', DB_HOST = 'localhost:${folder}/socket', DB_CHARSET = 'utf8mb4';
  const WP_HOME = '${origin}', WP_SITEURL = '${origin}', FS_METHOD = 'direct';
  const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true, CONCATENATE_SCRIPTS = false;
  const WP_DEBUG = true, WP_DEBUG_DISPLAY = false, WP_DEBUG_LOG = '${folder}/php.log';
  $table_prefix = 'wp_';
  defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
  require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `const WP_INSTALLING = true;
  function wp_new_blog_notification() {}
  require 'wp-load.php';
  require 'wp-admin/includes/upgrade.php';
  wp_install('Patience', '${ADMIN.name}', 'admin@example.org', false, '', '${ADMIN.password}');
  // Avatars and the editor's welcome would be fetched from other hosts.
  update_user_meta(1, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')]);
  update_option('show_avatars', 0);
  update_option('permalink_structure', '');`;

async function freeOrigin() {
  const server = await serve({ root: '.' });
  await server.close();
  return server.origin;
}

/** Runs `use` with the site, and then stops and removes it. */
export async function withWordPress(use) {
  const folder = mkdtempSync(join(tmpdir(), 'spider-wordpress-'));
  const [root, origin, servers] = [join(folder, 'site'), await freeOrigin(), []];
  // Each in a group of its own, since PHP's server forks.
  const start = (command, args, env = {}) =>
    servers.push(spawn(command, args, { detached: true, stdio: 'ignore', env: { ...process.env, ...env } }));
  const php = (code, ...args) => execFileSync('php', ['-r', code, '--', ...args], { cwd: root, encoding: 'utf8' });
  try {
    // Debian's links lead to other packages; those that are not there are of no use to the tests.
    const copy = 'find -L . -type f ! -name wp-config.php | tar -chf - -T - | tar -xf - -C "$0"';
    execFileSync('sh', ['-c', `mkdir "$0" && ${copy}`, root], { cwd: process.env.WORDPRESS });
    writeFileSync(join(root, 'wp-config.php'), configuration(folder, origin));

    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
    start('mariadbd', [...database, '--skip-networking', `--socket=${folder}/socket`, `--pid-file=${folder}/pid`]);
    await expect.poll(() => existsSync(`${folder}/socket`), { timeout: 60_000 }).toBe(true);
    php(`(new mysqli('localhost', 'root', '', '', 0, '${folder}/socket'))->query('CREATE DATABASE site');`);
    php(INSTALL);
    start('php', ['-S', new URL(origin).host, '-t', root], { PHP_CLI_SERVER_WORKERS: '4' });
    await expect(() => fetch(`${origin}/readme.html`)).toPass();

    await use({
      origin,
      /** Publishes a page as an author who may not write HTML, and gives its path. */
      publish: (content) => {
        const post =
          "['post_type' => 'page', 'post_status' => 'publish', 'post_title' => 'Play', 'post_content' => $argv[1]]";
        return `/?page_id=${php(`require 'wp-load.php'; echo wp_insert_post(wp_slash(${post}));`, content)}`;
      },
      log: () => (existsSync(`${folder}/php.log`) ? readFileSync(`${folder}/php.log`, 'utf8') : ''),
    });
  } finally {
    for (const server of servers.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-server.pid);
      await once(server, 'exit');
    }
    rmSync(folder, { recursive: true, force: true });
  }
}
