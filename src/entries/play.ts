import './tree-games.js';
import { connectToHost } from '../lms/connect.js';
import { showPlayPage } from '../play/page.js';

showPlayPage(new URLSearchParams(location.search));
connectToHost();
