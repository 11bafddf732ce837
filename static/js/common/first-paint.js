// A classic script, which runs before anything is drawn, so that a saved theme never flashes the other one.
try {
  const theme = localStorage.getItem('theme');
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the system's theme stands.
}
