// The languages beside English, a line each.
import './pt/index.js';
import './es/index.js';
