import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';

function chat(lines, ...options) {
  const input = lines.join('\r\n');
  return spawnSync(process.execPath, ['dist/cli/src/bin.js', 'chat', ...options], { input, encoding: 'utf8' });
}

describe('anaphor chat', () => {
  it('resolves, takes a turn back, and stops at /quit', () => {
    const turns = ['Marta is here.', 'assistant: Ingrid is here too.', '/undo', '', 'Is she late?', '/quit', 'Unread.'];
    const { stdout, stderr, status } = chat(turns);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^assistant +Ingrid is here too\.\nTook back: Ingrid is here too\.\n/m);
    expect(stdout).toContain('Is Marta late?');
    expect(stdout).not.toContain('Unread');
  });

  it('says why, who differs, and what the models hold', () => {
    const turns = ['The cat saw a mouse.', 'The dog chased it.', '/state', 'Thanks.', '/why it'];
    const { stdout } = chat(turns, '--resolver', 'hobbs');
    expect(stdout).toMatch(/^Cf +the dog, the cat\nCb +the cat\ntransition retain$/m);
    expect(stdout).toMatch(/^it = the cat .*\n(.*\n)+The resolvers:\n +hobbs +the cat/m);
    expect(stdout).toMatch(/salience +the mouse .* differs/);
  });

  it('goes on after a mistake, and never lets text command the terminal', () => {
    const lines = [
      '/undo',
      '/why',
      '/nope',
      'a'.repeat(1_000_001),
      '/as Oda\u001b[2J',
      'I am \u001b[31m here.',
      '/undo',
    ];
    const { stdout, stderr, status } = chat(lines);
    expect(status).toBe(0);
    expect(stdout).toMatch(/nothing to undo.\n.*no pronoun yet.\nSpeaking as Oda.*\nOda.*I am/);
    expect(stderr).toMatch(/no \/nope.*\n.*limit is 1,000,000/);
    expect(stdout).not.toContain('\u001b');
  });
});
