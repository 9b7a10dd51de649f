const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#039;' };

/** As PHP escapes for H5P: an entity that is already there is left alone. */
const escaped = (text) => text.replace(/&(?!#?\w+;)|[<>"']/g, (found) => ENTITIES[found]);

const FILTERS = {
  text: (value, { maxLength }) =>
    typeof value === 'string' ? escaped(value).slice(0, maxLength) : '',
  number: (value, { min, max }) => Math.min(max, Math.max(min, Number(value) || 0)),
  select: (value, { options }) =>
    options.some((option) => option.value === value) ? value : options[0].value,
  list: (values, { field }) => values.map((value) => filtered(value, field)),
  group(values, { fields }) {
    if (fields.length === 1) return filtered(values, fields[0]);
    const declared = fields.filter(({ name }) => name in values);
    return Object.fromEntries(
      declared.map((field) => [field.name, filtered(values[field.name], field)]),
    );
  },
};

const filtered = (value, field) => FILTERS[field.type](value, field);

/** Content as Moodle and WordPress hand it to a type: only what the semantics declare, escaped. */
export const filterAsMoodle = (params, semantics) => FILTERS.group(params, { fields: semantics });
