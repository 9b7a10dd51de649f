import type { HostCatalogue } from '../../registry.js';

export const notices: HostCatalogue['notices'] = {
  notGraded:
    'Esta visita não vale nota. Você pode jogar, mas sua nota e seu progresso salvo não vão mudar.',
  notSaved:
    'O curso não conseguiu salvar seu progresso mais recente. Verifique sua conexão. Se este aviso continuar, abra a atividade de novo.',
  notConnected:
    'O jogo não conseguiu se conectar ao curso, então nada será salvo nem valerá nota. Abra a atividade de novo pela página do curso.',
};
