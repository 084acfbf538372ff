import { runInNewContext } from 'node:vm';
import * as anaphor from 'anaphor';
import { expect, it } from 'vitest';
import { bundle, exercise, exerciseScript } from './runtimes.js';

it('the main entry bundles with no Node built-in, adapter or peer', () => {
  const { code, inputs } = bundle();
  expect(inputs.filter((path) => /\/(ai|ai-sdk|@?langchain|rxjs|fast-check|pg|@libsql)\//.test(path))).toEqual([]);
  expect(code.match(/\beval\(|\bFunction\(|["']node:/g)).toBeNull();
});

it.each(['messages', 'rxjs', 'ai-sdk'])('anaphor/%s bundles for a browser too', (entry) => {
  expect(bundle(entry).code.match(/["']node:/g)).toBeNull();
});

it('gives the same results with no file system, no process and no code generation', () => {
  const globals = { atob };
  const options = { contextCodeGeneration: { strings: false, wasm: false } };
  expect(runInNewContext(exerciseScript(), globals, options)).toBe(exercise(anaphor));
});
