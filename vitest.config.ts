import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const BROWSER = ['tests/browser/**/*.test.ts'];
const SMOKE = ['tests/browser/smoke.test.ts'];
const NODE = ['tests/**/*.test.ts'];
/** Tests that sample thousands of games or throws, start many processes, or need a Redis server or a browser. */
const SLOW_NODE = [
  'tests/**/{balance,fairness,faults,party,redis,restart,soak}.test.ts',
  'tests/free-roll/{avalanche,memory}.test.ts',
  'tests/controller/scramble.test.ts',
  'tests/cli/cli.test.ts',
  'tests/audio/output.test.ts',
];

/** `quick` (`npm test`) and `slow` share no test, and together make `all`. Choose one with `--mode`. */
const SUITES = {
  quick: {
    unit: { include: NODE, exclude: [...BROWSER, ...SLOW_NODE] },
    browser: { include: SMOKE },
  },
  slow: {
    unit: { include: SLOW_NODE, exclude: BROWSER },
    browser: { include: BROWSER, exclude: SMOKE },
  },
  all: {
    unit: { include: NODE, exclude: BROWSER },
    browser: { include: BROWSER },
  },
};

export default defineConfig(({ mode }) => {
  const { unit, browser } = mode === 'quick' || mode === 'slow' ? SUITES[mode] : SUITES.all;
  return {
    test: {
      globalSetup: ['tests/ensure-browser.ts'],
      projects: [
        {
          test: {
            name: 'unit',
            ...unit,
            // The default leaves one core free, which on two cores means one file at a time.
            maxWorkers: availableParallelism(),
            testTimeout: 120_000,
          },
        },
        {
          test: {
            name: 'browser',
            ...browser,
            globalSetup: ['tests/browser/build.ts'],
            // Software rendering takes every core, so pages run one at a time, after the unit tests.
            fileParallelism: false,
            sequence: { groupOrder: 1 },
            testTimeout: 400_000,
            hookTimeout: 120_000,
          },
        },
      ],
    },
  };
});
