import { connectToHost } from '../lms/connect.js';

if (typeof window !== 'undefined') connectToHost();
