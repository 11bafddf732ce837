// What every page has: the masthead, and the icons that its markup asks for.
import { Problem } from './api.js';
import { byId, fill, html } from './dom.js';
import { icon } from './icons.js';
import { toggleTheme } from './theme.js';

const PAGES = {
  '/': 'Gallery',
  '/studio': 'Studio',
  '/play': 'Play',
  '/watch': 'Watch',
  '/arena': 'Arena',
  '/docs': 'API',
};

const links = Object.entries(PAGES).map(([href, title]) =>
  html('a', { href, 'aria-current': href === location.pathname && 'page' }, title),
);

fill(
  byId('masthead'),
  html('button', { class: 'skip', onclick: () => byId('main').focus() }, 'Skip to content'),
  html('a', { class: 'brand', href: '/' }, html('img', { src: '/static/icon.svg', alt: '' }), 'mazed'),
  html('nav', { 'aria-label': 'Pages' }, ...links),
  html(
    'button',
    { class: 'round', 'aria-label': 'Switch between light and dark', onclick: toggleTheme },
    icon('theme'),
  ),
);

for (const element of document.querySelectorAll('[data-icon]')) {
  element.prepend(icon(element.getAttribute('data-icon') ?? ''));
}

// No page can start without the catalog, and none should be left blank without a word.
addEventListener('error', ({ error }) => {
  if (error instanceof Problem)
    byId('main').prepend(html('p', { class: 'problem', role: 'alert' }, error.message));
});
