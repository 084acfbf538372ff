import { describe } from 'vitest';
import { durability } from './durability.js';
import { sqlitePlace } from './places.js';

describe('SQLite', () => durability(sqlitePlace));
