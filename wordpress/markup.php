<?php
/** Turns an author's options into the element. Authors may not be trusted with HTML or CSS, so none gets through. */

namespace SpiderSolitaire;

defined('ABSPATH') || exit;

/** The element checks these itself. */
const TEXTS = ['game', 'suits', 'seed', 'difficulty', 'theme', 'controls', 'games', 'defaults', 'storage-key', 'lang'];
const SWITCHES = ['daily', 'relaxed', 'lock', 'muted', 'read-url'];
const COLOURS = ['table', 'text', 'accent', 'card-back'];
const USUAL_HEIGHT = 'min(90vh,760px)';

function text(array $options, string $name): string
{
    $value = $options[$name] ?? '';
    return is_scalar($value) ? trim((string) $value) : '';
}

/** An http or https address, or an empty string. People leave the scheme out. */
function web_address(string $text): string
{
    $whole = preg_match('~^($|/|[a-z][a-z+-]*:(?!\d))~i', $text) ? $text : "https://$text";
    // WordPress would take the braces away.
    $clean = esc_url_raw(str_replace('{card}', '%7Bcard%7D', $whole), ['http', 'https']);
    return str_replace('%7Bcard%7D', '{card}', $clean);
}

/** A colour as `#rgb`, `rgb(…)`, `hsl(…)` or a theme's `var(--name)`, or else an empty string. */
function colour(string $text): string
{
    $plain = '#(?:[0-9a-f]{3,4}){1,2}|(?:rgb|hsl)a?\([0-9a-z.,%\/ ]+\)';
    return preg_match("/^($plain|var\(\s*--[\w-]+\s*(,\s*(?1)\s*)?\))$/iD", $text) ? $text : '';
}

/** With a height from the start, the page does not jump when the script arrives. */
function style(array $options): string
{
    $isLength = preg_match('/^([1-9]\d{0,3})(px|vh|em|rem)?$/', text($options, 'height'), $parts);
    $style = 'display:block;height:' . ($isLength ? $parts[1] . ($parts[2] ?? 'px') : USUAL_HEIGHT);
    foreach (COLOURS as $name) {
        $colour = colour(text($options, "$name-colour") ?: text($options, "$name-color"));
        $style .= $colour ? ";--spider-$name:$colour" : '';
    }
    return $style;
}

function markup(array $options): string
{
    $options += ['read-url' => true];
    $attributes = [];
    foreach (TEXTS as $name) {
        $attributes[$name] = text($options, $name);
    }
    foreach (SWITCHES as $name) {
        $attributes[$name] = filter_var(text($options, $name), FILTER_VALIDATE_BOOLEAN) ?: '';
    }
    if (preg_match('/^\d{4}-\d\d-\d\d$/', text($options, 'daily'))) {
        $attributes['daily'] = text($options, 'daily');
    }
    $attributes['cards'] = web_address(text($options, 'cards'));
    // In a list of posts, a share link leads to the post and not to the list.
    $own_page = in_the_loop() && !is_singular() ? (string) get_permalink() : '';
    $attributes['share-url'] = web_address(text($options, 'share-url')) ?: $own_page;
    $attributes['style'] = style($options);

    $html = '';
    foreach ($attributes as $name => $value) {
        if ($value !== '') {
            $html .= $value === true ? " $name" : " $name=\"" . esc_attr($value) . '"';
        }
    }
    return "<spider-solitaire$html></spider-solitaire>";
}
