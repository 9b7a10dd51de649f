/** Tells the parent each new height of this page, so that Canvas can fit the frame to it. */
export function reportHeight(parent: Window): void {
  const page = document.documentElement;
  let reported = 0;
  new ResizeObserver(() => {
    // scrollHeight is never less than the frame's height, so with it a frame could only grow.
    const height = Math.ceil(page.getBoundingClientRect().height);
    if (height === reported || height === 0) return;
    reported = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(page);
}
