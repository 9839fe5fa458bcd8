/** The package's types: the element's own, and its tag in React. */

import './react.js';

export * from '../src/api.js';
