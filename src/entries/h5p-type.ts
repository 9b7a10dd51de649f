import patchVersion from 'built:h5p-patch-version';
import h5pScript from 'built:tree-games-h5p.js';
import gameScript from 'built:tree-games.js';
import { activityOf, newDraft } from '../builder/draft.js';
import { h5pFiles } from '../builder/exports/h5p-package.js';

/** What scripts/build-h5p.mjs zips. */
export const files = h5pFiles(activityOf(newDraft('en')), {
  gameScript,
  h5pScript,
  h5pPatchVersion: Number(patchVersion),
});
