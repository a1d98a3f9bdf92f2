import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { caseFiles, diskOf, readCases } from './case-file.js';
import { ourPlayer, withTestDisk } from './ours.js';
import { firstDifference, play } from './play.js';

for (const file of caseFiles(['tests/conformance/cases'])) {
  describe(basename(file), () => {
    for (const recorded of readCases(file)) {
      test(recorded.name, async () => {
        const disk = diskOf(recorded);
        const player = disk ? ourPlayer(withTestDisk(disk)) : ourPlayer();
        const difference = firstDifference(recorded, await play(recorded, player));
        expect(difference?.got.join('\n'), difference?.question).toBe(difference?.want.join('\n'));
      });
    }
  });
}
