// A script in the page itself, which words the bare page while the app is still on its way.
import { ENGLISH, languageFor } from '../locales/languages';
import { fetchWords } from '../locales/word-files';
import { readLocal } from '../storage/local-store';
import { markPage } from './mark-page';

const chosen = readLocal('critical-mass:settings')?.match(/"language":"(.*?)"/)?.[1];
const language = languageFor(chosen ?? '', navigator.languages);
const loading = document.getElementById('loading');

if (loading && language !== ENGLISH) {
  const english = [document.title, loading.textContent];
  const show = (shown: string, [title, text]: readonly unknown[]): void => {
    if (!loading.isConnected) return;
    markPage(shown);
    document.title = String(title);
    loading.textContent = String(text);
  };
  show(language, ['', '']);
  fetchWords(language, 'shell').then(
    (words) => show(language, [words['page.name'], words['page.loading']]),
    () => show(ENGLISH, english),
  );
}
