// Words alike in Portuguese and Spanish, by length; classroom suitability is model-labelled.
export const ptEs = `
alga arco bota café cama capa casa cubo dado fila foto gato gota hora lago lata lava lobo lupa mapa
mesa moto nave nota onda remo rosa sala seda sopa tubo vela
amigo arroz banco barco bolsa campo canal canoa canto carro carta cesta circo cisne coral costa
fruta globo jarra lente letra manta monte panda papel pedal piano pista tigre tinta torre trigo
animal antena barril bosque camisa canela castor cereal colina cometa espiga fábula figura idioma
iguana lancha maleta minuto modelo música número página parque pincel planta sábado semana sílaba
sombra tambor teatro tomate
artista avenida caracol caverna círculo cortina costura cristal cultura domingo entrada esquina
fábrica gigante granizo máquina mercado mineral mochila neblina pantera perfume pintura pirueta
piscina planeta revista taxista teclado turista violeta volante
alfabeto alimento aventura avestruz camiseta capítulo caramelo ciclista cilindro dentista diagonal
diamante elástico elefante escultor espátula festival gelatina inventor leopardo libélula limonada
mosquito orquídea pianista plástico satélite semáforo uniforme universo vertical vitamina
asteroide bailarina baterista bicicleta chocolate clarinete documento escultura esmeralda eucalipto
flautista fotógrafo gramática habitante horizonte margarina meteorito miniatura monumento navegante
obstáculo partitura península pentágono pincelada porcelana primavera resultado submarino temporada
tentáculo visitante
agricultor aritmética astronauta biblioteca campeonato candelabro caricatura centímetro científico
compositor computador continente detergente entrevista explorador fantástico hipopótamo horizontal
ilustrador importante literatura maquinista plataforma recipiente salamandra serpentina transporte
triangular tripulante ventilador vertebrado violinista
adolescente agricultura alternativa apartamento calculadora certificado comerciante continental
denominador desodorante emocionante experimento guitarrista helicóptero ilusionista informática
ingrediente instrumento inteligente interruptor malabarista motocicleta refrescante restaurante
rinoceronte saxofonista semicírculo significado temperatura trompetista vegetariano velocímetro
acordeonista amplificador arqueológico caramelizado clarinetista comentarista comunicativo
departamento efervescente entusiasmado equilibrista especialista experimental fertilizante
floricultura fluorescente horticultura instrumental invertebrado investigador microscópico
naturalmente paleontólogo participante pasteurizado perseverante protagonista refrigerador
semanalmente supermercado transparente ultravioleta
administrador ambientalista bibliográfico caricaturista compartimento completamente continuamente
delicadamente entrevistador especializado especialmente excursionista fosforescente fotocopiadora
identificador incandescente internacional meteorológico multicultural multiplicador originalmente
paralelogramo participativo perpendicular personalizado reconfortante representante semifinalista
significativo transformador transportador verticalmente
autobiográfico característica constantemente cuidadosamente extraterrestre instrumentista
paralelepípedo principalmente tridimensional
aproximadamente cinematográfico definitivamente extracurricular horizontalmente individualmente
permanentemente silenciosamente voluntariamente
convenientemente excepcionalmente fundamentalmente inteligentemente interdisciplinar
multidisciplinar semitransparente tradicionalmente transcontinental
confidencialmente convencionalmente experimentalmente inconscientemente involuntariamente
longitudinalmente predominantemente proporcionalmente
despreocupadamente incondicionalmente institucionalmente intercomunicadores internacionalizado
internacionalmente perpendicularmente significativamente
extraordinariamente
`;
