// The static site: the studio's own page, on a worker in place of a server.
import './adapt.js';
import '../page/main.js';
