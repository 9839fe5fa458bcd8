// The dev servers of Vite 6 and 7 move a package's scripts away from its other files, unless its entry ends in .jsx.
import '../../dist/spider-solitaire.js';
