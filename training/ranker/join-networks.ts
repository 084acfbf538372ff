import type { Network } from '../../packages/engine/src/auto/network.js';

/** One wider network whose score is the mean of the members'. Its answers depend less on the luck of one run. */
export function joinNetworks(members: readonly Network[]): Network {
  const { width, rows, pairs } = members[0]!;
  const total = width * members.length;
  const joinRows = (table: Float32Array, register: number): Float32Array =>
    Float32Array.from({ length: table.length * members.length }, (_, at) => {
      const [row, unit] = [Math.floor(at / total), at % total];
      return members[Math.floor(unit / width)]!.rows[register]![row * width + (unit % width)]!;
    });
  return {
    width: total,
    rows: rows.map(joinRows),
    output: Float32Array.from(
      members.flatMap(({ output }) => [...output]),
      (weight) => weight / members.length,
    ),
    pairs: pairs.map((_, slot) => members.reduce((sum, member) => sum + member.pairs[slot]!, 0) / members.length),
  };
}
