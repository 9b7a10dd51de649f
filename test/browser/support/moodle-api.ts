/**
 * Runs in the stand-in's player page: a SCORM 1.2 API with the faults of Moodle's. It works on this
 * tab's own copy of the data, sends only what changed, marks that as sent before it sends, and
 * answers "true" when the request can't be made.
 */
export function installMoodleApi(loaded, commitUrl) {
  const calls = (window.calls = []);
  let values, sent;
  let isOpen = false;
  let hasCommittedInteraction = false;

  const isInteraction = (element) => element.startsWith('cmi.interactions.');
  const isNumber = (value) => value !== '' && !isNaN(value);
  const isSame = (one, other) =>
    isNumber(one) && isNumber(other) ? +one === +other : one === other;
  const count = () =>
    Object.keys(values).filter((element) => /^cmi\.interactions\.\d+\.id$/.test(element)).length;

  function isValid(element, value) {
    if (value.length > (element === 'cmi.suspend_data' ? 4096 : 255)) return false;
    if (isInteraction(element) && Number(element.split('.')[2]) > count()) return false;
    if (element.startsWith('cmi.core.score.'))
      return /^\d{1,3}(\.\d*)?$/.test(value) && value <= 100;
    const forms = {
      lesson_status: /^(passed|completed|failed|incomplete|browsed)$/,
      exit: /^(time-out|suspend|logout|)$/,
      id: /^[!-~]+$/,
      type: /^(numeric|fill-in|choice|true-false)$/,
      result: /^(correct|wrong|neutral|[\d.]+)$/,
    };
    return forms[element.split('.').at(-1)]?.test(value) ?? true;
  }

  function store() {
    const changes = Object.entries(values).filter(
      ([element, value]) => !isSame(value, sent[element]),
    );
    Object.assign(sent, values);
    hasCommittedInteraction ||= changes.some(([element]) => isInteraction(element));
    const body = JSON.stringify(Object.fromEntries(changes));
    try {
      const request = new XMLHttpRequest();
      request.open('POST', commitUrl, false);
      request.send(body);
      return request.status === 200;
    } catch {
      navigator.sendBeacon(commitUrl, body);
      return true;
    }
  }

  const methods = {
    Initialize() {
      if (hasCommittedInteraction) throw new TypeError('The data model can’t be set up again.');
      if (isOpen) return false;
      values = { ...loaded };
      // Every visit sends all of the attempt's interactions again.
      sent = Object.fromEntries(
        Object.entries(loaded).filter(([element]) => !isInteraction(element)),
      );
      return (isOpen = true);
    },
    GetValue(element) {
      if (!isOpen) return '';
      return element === 'cmi.interactions._count' ? count() : (values[element] ?? '');
    },
    SetValue(element, value) {
      if (!isOpen || !isValid(element, value)) return false;
      values[element] = value;
      return true;
    },
    Commit: () => isOpen && store(),
    Finish() {
      if (!isOpen) return false;
      isOpen = false;
      if (values['cmi.core.lesson_status'] === 'not attempted') {
        Object.assign(values, { 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': '0' });
      }
      return store();
    },
  };

  window.API = {};
  for (const [name, method] of Object.entries(methods)) {
    window.API[`LMS${name}`] = (...args) => {
      const answer = method(...args);
      calls.push([name, ...args, answer]);
      return typeof answer === 'boolean' ? String(answer) : answer;
    };
  }
}
