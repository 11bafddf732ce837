// One process for all the pages, so that they share a server and a browser.
import './pages/site.js';
import './pages/gallery.js';
import './pages/studio.js';
import './pages/studio-files.js';
import './pages/studio-masks.js';
import './pages/studio-books.js';
import './pages/studio-photos.js';
import './pages/play.js';
import './pages/play-touch.js';
import './pages/watch.js';
import './pages/arena.js';
import './pages/docs.js';
