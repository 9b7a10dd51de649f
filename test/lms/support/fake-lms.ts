/** A SCORM 1.2 API that, like Moodle's, takes any write in any mode. `stored` is what it committed. */
export function fakeLms(initial = {}) {
  const values = {
    'cmi.core.lesson_status': 'not attempted',
    'cmi.core.lesson_mode': 'normal',
    'cmi.core.credit': 'credit',
    'cmi.interactions._count': 0,
    ...initial,
  };
  const lms = { calls: [], stored: { ...values }, refuses: () => false };
  const method =
    (name, act = () => {}) =>
    (...args) => {
      lms.calls.push([name, ...args]);
      return lms.refuses(name, ...args) ? 'false' : (act(...args) ?? 'true');
    };
  lms.api = {
    LMSInitialize: method('initialize'),
    LMSFinish: method('finish'),
    LMSGetValue: method('get', (element) => values[element] ?? ''),
    LMSCommit: method('commit', () => void Object.assign(lms.stored, values)),
    LMSSetValue: method('set', (element, value) => {
      values[element] = value;
      if (/^cmi\.interactions\.\d+\.id$/.test(element)) values['cmi.interactions._count']++;
    }),
  };
  lms.count = (name) => lms.calls.filter(([called]) => called === name).length;
  lms.written = (element) =>
    lms.calls.filter((call) => call[0] === 'set' && call[1] === element).map((call) => call[2]);
  return lms;
}
