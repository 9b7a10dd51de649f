// Brazilian Portuguese words beyond ptEs, by length; classroom suitability is model-labelled.
export const pt = `
bolo chão grão ilha leão luva maçã suco
avião balão calça chuva fogão lenço limão melão
abelha coelho dragão feijão jacaré ovelha violão vulcão
abacaxi abóbora cadeira caminho coração espelho estação tubarão
bandeira camaleão caminhão chaleira joaninha macarrão maracujá torneira
borboleta cachoeira geladeira lancheira lapiseira retângulo tartaruga televisão
brigadeiro calendário cozinheiro dicionário jardineiro marinheiro passarinho prateleira
alimentação aniversário brincadeira comunicação constelação formigueiro travesseiro veterinário
apresentação concentração criatividade demonstração escorregador escrivaninha observatório
participação
agradecimento bibliotecário classificação identificação interpretação multiplicação possibilidade
transformação
entretenimento estacionamento reconhecimento
aperfeiçoamento desenvolvimento reflorestamento
confraternização congestionamento responsabilidade
entusiasticamente impermeabilização independentemente proporcionalidade
compreensivelmente profissionalização representatividade surpreendentemente
caracteristicamente internacionalização
desproporcionalmente
interdisciplinaridade multidisciplinaridade
`;
