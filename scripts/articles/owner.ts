/** The owner's name, logo, colours and HTML, from `site.toml` or the file that `SPIDER_SITE` names. */

import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'smol-toml';
import { contrast, LEAST_CONTRAST } from '../../www/src/pages/contrast.ts';

const TEXTS = ['name', 'url', 'logo', 'head', 'aside'] as const;
const COLOURS = ['header', 'page', 'link', 'table', 'accent', 'card-back'] as const;
const USUAL_FILE = 'site.toml';
/** As in guide.css. */
const [USUAL_PAGE, USUAL_LINK] = ['#fbf8f1', '#14623c'];

type Texts<Name extends string> = Record<Name, string>;

/** Whatever is not given is empty. `url` ends in a slash. */
export interface Owner extends Texts<(typeof TEXTS)[number]> {
  colours: Texts<(typeof COLOURS)[number]>;
}

function textsOf<Name extends string>(table: unknown, names: readonly Name[]): Texts<Name> {
  if (typeof table !== 'object' || table === null) throw new Error('colours must be a table, under a line [colours]');
  const texts = Object.fromEntries(names.map((name) => [name, '']));
  for (const [name, value] of Object.entries(table)) {
    if (!Object.hasOwn(texts, name)) throw new Error(`"${name}" is not one of ${names.join(', ')}`);
    if (typeof value !== 'string') throw new Error(`${name} must be text in quotes`);
    texts[name] = value.trim();
  }
  return texts as Texts<Name>;
}

function coloursOf(table: unknown): Owner['colours'] {
  const colours = textsOf(table, COLOURS);
  for (const name of COLOURS) {
    if (!/^(#([0-9a-f]{3}){1,2})?$/i.test(colours[name])) throw new Error(`${name} must be a colour such as "#274156"`);
    if (colours[name].length === 4) colours[name] = colours[name].replace(/\w/g, '$&$&');
  }
  if (colours.link && contrast(colours.link, colours.page || USUAL_PAGE) < LEAST_CONTRAST)
    throw new Error('the link colour is too hard to read on the page; make one of them lighter or darker');
  return colours;
}

function folderAddress(url: string): string {
  if (!url) return '';
  if (!/^https?:\/\/[^?#]+$/i.test(url) || !URL.canParse(url))
    throw new Error(`"${url}" is not the site's address, such as https://example.org/games/`);
  return new URL(url.replace(/\/?$/, '/')).href;
}

/** An empty `file` stands for none. */
export function readOwner(file: string = process.env.SPIDER_SITE ?? (existsSync(USUAL_FILE) ? USUAL_FILE : '')): Owner {
  const given = folderAddress(process.env.SPIDER_SITE_URL ?? '');
  try {
    const text = file && new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    const { colors = {}, colours = colors, ...rest } = parse(text);
    const texts = textsOf(rest, TEXTS);
    const logo = texts.logo && resolve(dirname(file), texts.logo);
    if (logo && !existsSync(logo)) throw new Error(`there is no logo at ${logo}`);
    return { ...texts, logo, url: given || folderAddress(texts.url), colours: coloursOf(colours) };
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`);
  }
}

/** Whichever of black and white reads better. One of them always reads well enough. */
function inkOn(colour: string): string {
  return contrast(colour, '#000000') > contrast(colour, '#ffffff') ? '#000000' : '#ffffff';
}

/** The owner's colours as custom properties, for the game and for guide.css. */
export function colourRules({ colours }: Owner, selector: string): string {
  const { header, page, link, table, accent } = colours;
  const properties = {
    '--spider-table': table,
    '--spider-accent': accent,
    '--spider-card-back': colours['card-back'],
    '--table-ink': table && inkOn(table),
    '--header': header,
    '--header-ink': header && inkOn(header),
    '--page': page,
    '--ink': page && inkOn(page),
    '--link': link || (page && contrast(USUAL_LINK, page) < LEAST_CONTRAST ? inkOn(page) : ''),
  };
  const given = Object.entries(properties).filter(([, value]) => value);
  return given.length > 0 ? `${selector}{${given.map((pair) => pair.join(':')).join(';')}}` : '';
}
