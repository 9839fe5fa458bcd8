/** HTML in which whatever is filled in stays text, unless it is HTML already. */

export interface Html {
  html: string;
}

type Part = string | number | false | undefined | Html | Part[];

export function escaped(text: string): string {
  return text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function written(part: Part): string {
  if (Array.isArray(part)) return part.map(written).join('');
  if (part === false || part === undefined) return '';
  return typeof part === 'object' ? part.html : escaped(String(part));
}

/** The template's own line breaks and indents are left out. */
export function html(template: TemplateStringsArray, ...parts: Part[]): Html {
  return { html: template.map((text, place) => text.replace(/\n\s*/g, '') + written(parts[place])).join('') };
}
