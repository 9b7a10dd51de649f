import './tree-games.js';
import playPage from 'built:play.html';
import lmsScript from 'built:tree-games-lms.js';
import gameScript from 'built:tree-games.js';
import { showBuilder } from '../builder/view/app.js';

showBuilder({ gameScript, lmsScript, playPage });
