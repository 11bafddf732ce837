// How to bring a solver of one's own, in each language that has a runner.
import { fill, html } from '../common/dom.js';
import { chips, command } from '../common/widgets.js';

const SOCKET = location.origin.replace(/^http/, 'ws');

/** @type {Record<string, {title: string, files: string[], run: string}>} the example solver is the first file */
const CLIENTS = {
  node: {
    title: 'Node',
    files: ['explorer.js', 'runner.js', 'package.json'],
    run: `npm install && node runner.js ${SOCKET} explorer.js`,
  },
  ruby: { title: 'Ruby', files: ['explorer.rb', 'runner.rb'], run: `ruby runner.rb ${SOCKET} explorer.rb` },
  java: {
    title: 'Java',
    files: ['Explorer.java', 'Runner.java', 'Solver.java'],
    run: `javac *.java && java Runner ${SOCKET} Explorer`,
  },
};

/** @param {HTMLElement} host */
export function mountJoining(host) {
  const steps = html('ol', { class: 'steps' });
  const options = Object.entries(CLIENTS).map(([value, { title }]) => ({ value, title }));
  const languages = chips('Language', 'radio', options, show);

  /** @param {string} language */
  function show(language) {
    const { files, run } = CLIENTS[language];
    const folder = `/static/solvers/${language}`;
    const example = html('a', { href: `${folder}/${files[0]}` }, files[0]);
    languages.check([language]);
    fill(
      steps,
      html(
        'li',
        {},
        'Fetch the runner and an example.',
        command(`curl --remote-name-all '${location.origin}${folder}/{${files}}'`),
      ),
      html('li', {}, 'Connect. It appears among the solvers above.', command(run)),
      html('li', {}, 'Now change ', example, ', and beat it.'),
    );
  }

  fill(host, languages.element, steps);
  show('node');
}
