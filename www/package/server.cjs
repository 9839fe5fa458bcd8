// What a server gets for `import 'spider-solitaire'`. It has no DOM, so there is nothing to define.
