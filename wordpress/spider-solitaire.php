<?php
/**
 * Plugin Name:       Spider Solitaire
 * Description:       Spider Solitaire as a block, and as the shortcode [spider-solitaire]. It is served from your own site.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       spider-solitaire
 */

namespace SpiderSolitaire;

defined('ABSPATH') || exit;

require __DIR__ . '/markup.php';

const SCRIPT = 'spider-solitaire';
const EDITOR_SCRIPT = 'spider-solitaire-editor';

function register_script(string $handle, string $path, array $needs): void
{
    // By content, so that a cached copy never names files that an update has removed.
    $version = hash_file('crc32b', __DIR__ . "/$path");
    wp_register_script($handle, plugins_url($path, __FILE__), $needs, $version, true);
}

function register(): void
{
    // Optimisers leave a .min.js where it is. A copy in another folder would not find the game's files.
    register_script(SCRIPT, 'game/spider-solitaire.min.js', []);
    register_script(EDITOR_SCRIPT, 'editor.js', ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element']);
    $frame = wp_json_encode(plugins_url('game/frame.html', __FILE__));
    wp_add_inline_script(EDITOR_SCRIPT, "var spiderSolitaireFrame = $frame;", 'before');
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    add_shortcode('spider-solitaire', __NAMESPACE__ . '\render_shortcode');
}

function render_block(array $options): string
{
    wp_enqueue_script(SCRIPT);
    // On a block, `lock` is WordPress's own.
    $options['lock'] = $options['keep'] ?? false;
    return '<div ' . get_block_wrapper_attributes() . '>' . markup($options) . '</div>';
}

/** @param array|string $given Before WordPress 6.5, an empty string when there are no options. */
function render_shortcode($given): string
{
    wp_enqueue_script(SCRIPT);
    $options = [];
    foreach ($given ?: [] as $name => $value) {
        // A word on its own, such as `daily`, comes with a number for its name.
        if (is_int($name)) {
            $options[strtolower($value)] = true;
        } else {
            $options[$name] = $value;
        }
    }
    return '<div class="spider-solitaire">' . markup($options) . '</div>';
}

/** WordPress has its own way to load a module only from 6.5. */
function load_as_module(string $tag, string $handle, string $src): string
{
    return $handle === SCRIPT ? wp_get_script_tag(['type' => 'module', 'src' => $src, 'id' => "$handle-js"]) : $tag;
}

function spare_script(array $handles): array
{
    return array_merge($handles, [SCRIPT]);
}

add_action('init', __NAMESPACE__ . '\register');
add_filter('script_loader_tag', __NAMESPACE__ . '\load_as_module', 10, 3);
// SiteGround's optimiser combines even scripts that are minified already.
add_filter('sgo_javascript_combine_exclude', __NAMESPACE__ . '\spare_script');
