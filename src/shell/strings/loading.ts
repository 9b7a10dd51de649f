import { phrase } from '../../core/phrase.js';

export const loading = phrase({ en: 'Loading…', pt: 'Carregando…', es: 'Cargando…' });
export const cannotStart = phrase({
  en: 'This game can’t start',
  pt: 'Não foi possível iniciar o jogo',
  es: 'No se pudo iniciar el juego',
});
export const retry = phrase({ en: 'Retry', pt: 'Tentar de novo', es: 'Reintentar' });
export const inSource = phrase({
  en: '{source}: {problem}',
  pt: '{source}: {problem}',
  es: '{source}: {problem}',
});
export const notFound = phrase({
  en: 'The server answered with error {status}. Check the address.',
  pt: 'O servidor respondeu com o erro {status}. Confira o endereço.',
  es: 'El servidor respondió con el error {status}. Revisa la dirección.',
});
export const forbidden = phrase({
  en: 'The server answered with error {status}. Log in, or make the file visible to students.',
  pt: 'O servidor respondeu com o erro {status}. Faça login ou torne o arquivo visível aos alunos.',
  es: 'El servidor respondió con el error {status}. Inicia sesión o haz visible el archivo a los alumnos.',
});
export const stalled = phrase({
  en: 'The download stalled for 15 seconds. Check the connection.',
  pt: 'O download ficou parado por 15 segundos. Confira a conexão.',
  es: 'La descarga se detuvo durante 15 segundos. Revisa la conexión.',
});
export const unreachable = phrase({
  en: 'The download failed. Check the connection, and that you are logged in.',
  pt: 'O download falhou. Confira a conexão e se você fez login.',
  es: 'La descarga falló. Revisa la conexión y que hayas iniciado sesión.',
});
export const blocked = phrase({
  en: 'The download failed, most likely blocked by another site (CORS). Put the file on this site, or paste its text.',
  pt: 'O download falhou, provavelmente bloqueado por outro site (CORS). Coloque o arquivo neste site ou cole o texto.',
  es: 'La descarga falló, probablemente bloqueada por otro sitio (CORS). Pon el archivo en este sitio o pega el texto.',
});
