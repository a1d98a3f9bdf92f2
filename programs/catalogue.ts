// The games without their listings, so that the page can fetch just the one that is played.

/** Our games pause with SLEEP, TI or a note, never a counting loop, so they can run faster than the original machine. */
export const GAME_SPEED = 20;

export interface Description {
  readonly title: string;
  readonly about: string;
  /** What a game has no room to say on its own screen. Each fits one row of a terminal. */
  readonly directions?: readonly string[];
}

/** By the paths of their files, with a hyphen for a slash. */
export const CATALOGUE: ReadonlyMap<string, Description> = new Map(
  Object.entries({
    'dark-dungeon': {
      title: 'Dark Dungeon',
      about: 'Fight through 56 rooms for treasure, and get out first. One to four players.',
    },
    'treasure-hunt': {
      title: 'Treasure Hunt',
      about: 'Find four keys and the treasure, by remembering what lies where. One to four players.',
    },
    'bally-treasure-hunt': {
      title: 'Treasure Hunt (Astrocade)',
      about: 'The same hunt on its own machine, in 1,800 bytes. The arrows move; Space starts and digs.',
      directions: [
        'Space or FIRE starts, digs, and at the end plays again.',
        'The arrows steer. The highest score wins.',
      ],
    },
    'dungeon-core': {
      title: 'Dungeon Core',
      about: 'You are the dungeon: build your floors and keep adventurers from your heart.',
    },
  }),
);
