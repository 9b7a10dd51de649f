// Spanish words beyond ptEs, by length; classroom suitability is model-labelled.
export const es = `
búho cuna iglú leña león luna niño rana
abeja árbol avión balón lápiz limón melón oveja
cabaña camión conejo delfín jardín sandía violín volcán
ardilla autobús castaña cepillo lámpara montaña semilla tiburón
calcetín camaleón castillo estación estrella martillo pantalón teléfono
almohadón chimpancé heladería panadería papelería sombrilla trampolín triángulo
astronomía cumpleaños estantería fotografía invitación murciélago pastelería rectángulo
aniversario carpintería diccionario embarcación floristería ilustración imaginación veterinario
alimentación archipiélago colaboración comunicación constelación conversación presentación
rompecabezas
calentamiento clasificación concentración entrenamiento participación pronunciación recomendación
reforestación
espantapájaros multiplicación transformación
entretenimiento establecimiento estacionamiento
circunnavegación electrodoméstico limpiaparabrisas
acondicionamiento espectacularmente perfeccionamiento sorprendentemente
independientemente profesionalización satisfactoriamente telecomunicaciones
característicamente incomprensiblemente
internacionalización
desproporcionadamente
`;
