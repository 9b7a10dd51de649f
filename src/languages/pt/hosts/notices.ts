import type { HostCatalogue } from '../../registry.js';

export const notices: HostCatalogue['notices'] = {
  notGraded:
    'Esta visita não vale nota. Você pode jogar, mas sua nota e seu progresso salvo não vão mudar.',
  notSaved:
    'O curso não conseguiu salvar seu progresso mais recente. Fique nesta página até este aviso sumir.',
  offline:
    'Você está sem conexão, então seu progresso mais recente ainda não foi salvo. Não saia desta página até a conexão voltar.',
  tryNow: 'Tentar agora',
  playedElsewhere: 'Este jogo avançou em outra aba. Você pode continuar daqui.',
  cutOff: 'Esta página não está mais conectada ao curso, então não pode salvar seu progresso.',
  openAgain: 'Abrir de novo',
  notConnected:
    'O jogo não conseguiu se conectar ao curso, então nada será salvo nem valerá nota. Abra a atividade de novo pela página do curso.',
};
