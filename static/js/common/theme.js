// Light or dark: the system's choice, until the visitor makes one.
import { hexOf } from './pictures.js';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const root = document.documentElement;

function announce() {
  dispatchEvent(new Event('themechange'));
}

export function toggleTheme() {
  const isDark = root.dataset.theme ? root.dataset.theme === 'dark' : systemDark.matches;
  root.dataset.theme = isDark ? 'light' : 'dark';
  announce();
  try {
    localStorage.setItem('theme', root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/** The colour of text, as the hex digits that the API takes. */
export function inkColor() {
  return hexOf((getComputedStyle(root).color.match(/\d+/g) ?? []).map(Number));
}

systemDark.addEventListener('change', announce);
